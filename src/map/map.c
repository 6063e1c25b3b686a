#include "map/map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "base/text.h"
#include "map/layout.h"
#include "platform/paths.h"

static Map *assemble(const Design *design, const Layout *layout, const char *text, size_t size) {
    Map *map = memory_new(1, sizeof *map);
    *map = (Map){
        .name = text_copy(*design->name ? design->name : "Untitled"),
        .author = text_copy(design->author),
        .about = text_copy(design->about),
        .symmetry = design->symmetry,
        .factions = layout_factions(layout),
        .symmetric = layout_seats_alike(layout),
        .star_count = layout->count,
        .stars = memory_new((size_t)layout->count, sizeof(StarSetup)),
        .star_names = memory_new((size_t)layout->count, sizeof(char *)),
        .text = memcpy(memory_new(size + 1, 1), text, size),
        .size = size,
    };
    for (int i = 0; i < layout->count; i++) {
        map->stars[i] = layout->stars[i];
        map->star_names[i] = text_copy(design->stars[layout->origins[i].star].name);
        map->present[layout->stars[i].owner] = layout->stars[i].owner != 0;
    }
    return map;
}

typedef Design DesignReader(const char *text, size_t size, Problems *problems);

/* Text that had to be mended is kept tidied, so that any release can read a replay of it. */
static Map *examine(DesignReader *read, const char *text, size_t size, Problems *problems) {
    Design design = read(text, size, problems);
    Layout layout = layout_make(&design, problems);
    problems_sort(problems);
    char *tidy = design.mended ? design_write(&design) : NULL;
    Map *map = problems->errors
                   ? NULL
                   : assemble(&design, &layout, tidy ? tidy : text, tidy ? strlen(tidy) : size);
    free(tidy);
    layout_free(&layout);
    design_free(&design);
    return map;
}

Map *map_examine(const char *text, size_t size, Problems *problems) {
    return examine(design_read, text, size, problems);
}

static Map *parse(DesignReader *read, const char *text, size_t size, const char *file, int most,
                  Error *error) {
    Problems problems = {0};
    Map *map = examine(read, text, size, &problems);
    if (!map) {
        problems_summarise(&problems, file ? file : "map", most, error);
    }
    problems_free(&problems);
    return map;
}

Map *map_parse(const char *text, size_t size, const char *file, Error *error) {
    return parse(design_read, text, size, file, 1, error);
}

Map *map_parse_stored(const char *text, size_t size, const char *file, Error *error) {
    return parse(design_read_stored, text, size, file, 1, error);
}

Map *map_load(const char *name_or_path, Error *error) {
    size_t size = 0;
    char *path = map_find(name_or_path, error);
    char *text = path ? file_read(path, MAP_SIZE_LIMIT, &size, error) : NULL;
    Map *map = text ? parse(design_read, text, size, path, MAX_PROBLEMS, error) : NULL;
    free(text);
    free(path);
    return map;
}

Map *map_copy(const Map *map) {
    size_t count = (size_t)map->star_count;
    Map *copy = memory_new(1, sizeof *copy);
    *copy = *map;
    copy->name = text_copy(map->name);
    copy->author = text_copy(map->author);
    copy->about = text_copy(map->about);
    copy->text = text_copy(map->text);
    copy->stars = memory_new(count, sizeof(StarSetup));
    copy->star_names = memory_new(count, sizeof(char *));
    for (size_t i = 0; i < count; i++) {
        copy->stars[i] = map->stars[i];
        copy->star_names[i] = text_copy(map->star_names[i]);
    }
    return copy;
}

void map_destroy(Map *map) {
    if (!map) {
        return;
    }
    for (int i = 0; i < map->star_count; i++) {
        free(map->star_names[i]);
    }
    free(map->star_names);
    free(map->stars);
    free(map->name);
    free(map->author);
    free(map->about);
    free(map->text);
    free(map);
}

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

char *map_find(const char *name_or_path, Error *error) {
    FileKind kind = file_info(name_or_path).kind;
    if (strchr(name_or_path, '/') || (kind != FILE_MISSING && kind != FILE_FOLDER)) {
        return text_copy(name_or_path);
    }
    SpellingGuess guess = {.typed = name_or_path};
    char *path = find_in(map_list_shipped(), &guess);
    path = path ? path : find_in(map_list_saved(), &guess);
    if (!path) {
        offer_files_here(&guess);
    }
    if (!path && *guess.best) {
        error_set(error, name_or_path, 0, "no such map; did you mean `%s`?", guess.best);
    } else if (!path) {
        error_set(error, name_or_path, 0,
                  "no such map; give the path of a map file, or the name of a shipped or saved map "
                  "such as trefoil");
    }
    return path;
}
