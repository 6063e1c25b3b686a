/* Finds personalities by name: the shipped scripts first, so that `hard` is the same player for
 * everyone, and then the player's own. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ai/personality.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/paths.h"

static const char *const levels[] = {"easy", "normal", "hard", "master"};

static FileList list_scripts(bool shipped) {
    char *folder = shipped ? path_shipped("personalities") : path_user_data("personalities");
    FileList scripts = folder_list(folder, ".ini");
    free(folder);
    return scripts;
}

static char *find_script(const char *name, bool shipped) {
    FileList scripts = list_scripts(shipped);
    char *path = NULL;
    for (int i = 0; i < scripts.count && !path; i++) {
        char *stem = path_stem(scripts.paths[i]);
        if (strcasecmp(stem, name) == 0) {
            path = text_copy(scripts.paths[i]);
        }
        free(stem);
    }
    file_list_free(&scripts);
    return path;
}

static void report_unknown(const char *who, Error *error) {
    PersonalityList list = personality_list();
    SpellingGuess guess = {.typed = who};
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    for (int i = 0; i < list.count; i++) {
        fprintf(out, "%s, ", list.names[i]);
        spelling_offer(&guess, list.names[i]);
    }
    char *names = text_stream_end(&stream);
    error_set(error, NULL, 0,
              "there is no player \"%s\": %s%s%suse %sor the path of a personality's file", who,
              *guess.best ? "did you mean " : "", guess.best, *guess.best ? "? If not, " : "",
              names);
    free(names);
    personality_list_free(&list);
}

Personality *personality_load(const char *who, Error *error) {
    char *path = find_script(who, true);
    if (!path) {
        path = find_script(who, false);
    }
    if (!path && !file_exists(who) && !strpbrk(who, "/.")) {
        report_unknown(who, error);
        return NULL;
    }
    const char *file = path ? path : who;
    size_t size;
    char *text = file_read(file, PERSONALITY_SIZE_LIMIT, &size, error);
    Personality *personality = text ? personality_parse(file, text, size, error) : NULL;
    free(text);
    free(path);
    return personality;
}

static void add_name(PersonalityList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (strcasecmp(list->names[i], name) == 0) {
            return;
        }
    }
    list->names = memory_resize(list->names, list->count + 1, sizeof *list->names);
    list->names[list->count++] = text_copy(name);
}

static void add_scripts(PersonalityList *list, bool shipped) {
    FileList scripts = list_scripts(shipped);
    for (int i = 0; i < scripts.count; i++) {
        char *stem = path_stem(scripts.paths[i]);
        add_name(list, stem);
        free(stem);
    }
    file_list_free(&scripts);
}

PersonalityList personality_list(void) {
    PersonalityList list = {0};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        add_name(&list, levels[i]);
    }
    add_scripts(&list, true);
    add_scripts(&list, false);
    return list;
}

void personality_list_free(PersonalityList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (PersonalityList){0};
}
