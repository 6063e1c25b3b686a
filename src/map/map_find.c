#include "map/map_find.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "base/text.h"
#include "platform/paths.h"
#include "platform/runtime.h"

static FileList list_and_free(char *folder) {
    FileList list = folder_list(folder, ".ini");
    free(folder);
    return list;
}

FileList map_list_shipped(void) {
    return list_and_free(path_shipped("maps"));
}

FileList map_list_saved(void) {
    return list_and_free(path_user_data("maps"));
}

static char *find_in(FileList list, SpellingGuess *guess) {
    const char *name = guess->typed;
    char *found = NULL;
    for (int i = 0; i < list.count; i++) {
        char *stem = path_stem(list.paths[i]);
        const char *file = strrchr(list.paths[i], '/') + 1;
        bool exact = strcmp(stem, name) == 0 || strcmp(file, name) == 0;
        if (exact || (!found && (strcasecmp(stem, name) == 0 || strcasecmp(file, name) == 0))) {
            free(found);
            found = text_copy(list.paths[i]);
        }
        spelling_offer(guess, stem);
        spelling_offer(guess, file);
        free(stem);
    }
    file_list_free(&list);
    return found;
}

static void offer_files_here(SpellingGuess *guess) {
    FileList list = folder_list(".", ".ini");
    char *with_suffix = text_format("%s.ini", guess->typed);
    const char *typed = guess->typed;
    for (int i = 0; i < list.count; i++) {
        guess->typed = strchr(typed, '.') ? typed : with_suffix;
        spelling_offer(guess, strrchr(list.paths[i], '/') + 1);
    }
    guess->typed = typed;
    free(with_suffix);
    file_list_free(&list);
}

bool map_name_is_reserved(const char *name) {
    static const char *const first_release[] = {
        "butterfly", "carousel",  "classic",  "clover",   "comet",       "delta",
        "duet",      "eclipse",   "embassy",  "exodus",   "first-light", "galaxy",
        "giants",    "halo",      "helix",    "hexagram", "honeycomb",   "hourglass",
        "kingmaker", "mandala",   "nova",     "orion",    "pinwheel",    "powder-keg",
        "siege",     "snowflake", "stardust", "trefoil",  "whirlpool",   "yin-yang"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(first_release); i++) {
        size_t length = strlen(first_release[i]);
        found |= strncasecmp(name, first_release[i], length) == 0 &&
                 (!name[length] || strcasecmp(name + length, ".ini") == 0);
    }
    return found;
}

char *map_find(const char *name_or_path, Error *error) {
    FileKind kind = file_info(name_or_path).kind;
    if (strchr(name_or_path, '/') || (kind != FILE_MISSING && kind != FILE_FOLDER)) {
        return text_copy(name_or_path);
    }
    SpellingGuess guess = {.typed = name_or_path};
    char *path = map_name_is_reserved(name_or_path) ? NULL : find_in(map_list_saved(), &guess);
    path = path ? path : find_in(map_list_shipped(), &guess);
    if (!path) {
        offer_files_here(&guess);
    }
    if (!path && *guess.best) {
        error_set(error, name_or_path, 0, "no such map; did you mean `%s`?", guess.best);
    } else if (!path && runtime_is_browser()) {
        error_set(error, name_or_path, 0, "no such map; ask for its code or its card");
    } else if (!path) {
        error_set(error, name_or_path, 0,
                  "no such map; give the path of a map file, or the name of a shipped or saved map "
                  "such as trefoil");
    }
    return path;
}
