#include "menus/map_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "match/match.h"
#include "menus/skirmish.h"
#include "platform/paths.h"

static MapListEntry entry_of(const char *path, bool own) {
    Error error;
    MapListEntry entry = {.map = map_load(path, &error), .path = text_copy(path), .own = own};
    entry.key = text_format("%s%s", own ? "own/" : "", strrchr(path, '/') + 1);
    entry.key[text_utf8_prefix(entry.key, sizeof(Skirmish){0}.map - 1)] = '\0';
    entry.label = own || !entry.map ? path_stem(path) : text_copy(entry.map->name);
    if (!entry.map) {
        const char *cause = error_cause(&error, path);
        entry.problem = text_format("%.*s", (int)strcspn(cause, "\n"), cause);
    }
    return entry;
}

static int smaller_first(const void *left, const void *right) {
    const MapListEntry *a = left, *b = right;
    int longer = (a->map ? a->map->star_count : 0) - (b->map ? b->map->star_count : 0);
    return longer ? longer : strcmp(a->label, b->label);
}

static void add_entries(MapList *maps, FileList files, bool own) {
    maps->entries = memory_resize(maps->entries, (size_t)maps->count + (size_t)files.count,
                                  sizeof(MapListEntry));
    for (int i = 0; i < files.count; i++) {
        maps->entries[maps->count++] = entry_of(files.paths[i], own);
    }
    if (!own) {
        qsort(maps->entries + maps->count - files.count, (size_t)files.count, sizeof(MapListEntry),
              smaller_first);
    }
    file_list_free(&files);
}

MapList map_list_load(void) {
    MapList maps = {memory_new(1, sizeof(MapListEntry)), 1};
    maps.entries[MAP_LIST_RANDOM] = (MapListEntry){
        .path = text_copy(""), .key = text_copy(""), .label = text_copy("Random map")};
    map_list_shuffle(&maps);
    add_entries(&maps, map_list_saved(), true);
    add_entries(&maps, map_list_shipped(), false);
    return maps;
}

void map_list_free(MapList *maps) {
    for (int i = 0; i < maps->count; i++) {
        MapListEntry *entry = &maps->entries[i];
        map_destroy(entry->map);
        free(entry->problem);
        free(entry->path);
        free(entry->key);
        free(entry->label);
    }
    free(maps->entries);
    *maps = (MapList){0};
}

void map_list_generate(MapList *maps, Recipe recipe) {
    map_destroy(maps->entries[MAP_LIST_RANDOM].map);
    maps->entries[MAP_LIST_RANDOM].map = generate_map(recipe);
}

void map_list_shuffle(MapList *maps) {
    map_list_generate(maps, (Recipe){.seed = match_fresh_seed()});
}

int map_list_find(const MapList *maps, const char *key) {
    int index = maps->count - 1;
    while (index > MAP_LIST_RANDOM && strcmp(maps->entries[index].key, key) != 0) {
        index--;
    }
    return index;
}
