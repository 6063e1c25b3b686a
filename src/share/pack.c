#include "share/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/code.h"
#include "platform/paths.h"

/* Of all its maps together, unpacked. */
enum { PACK_MAPS_LIMIT = 4 << 20 };

Pack *pack_create(const char *name, const char *file) {
    Pack *pack = memory_new(1, sizeof *pack);
    design_set_text(&pack->name, name);
    pack->author = text_copy("");
    pack->about = text_copy("");
    pack->file = text_copy(file);
    return pack;
}

void pack_destroy(Pack *pack) {
    if (!pack) {
        return;
    }
    for (int i = 0; i < pack->level_count; i++) {
        free(pack->levels[i].code);
    }
    for (int i = 0; i < pack->constellation_count; i++) {
        free(pack->constellations[i].name);
        free(pack->constellations[i].about);
    }
    free(pack->name);
    free(pack->author);
    free(pack->about);
    free(pack->file);
    free(pack);
}

static char *path_in(char *(*place)(const char *), const char *folder, const char *stem) {
    char *name = text_format("%s/%s.ini", folder, stem);
    char *path = place(name);
    free(name);
    return path;
}

bool pack_id_is_reserved(const char *id) {
    return strcmp(id, SHIPPED_PACK) == 0 || strcmp(id, DAILY_PACK) == 0;
}

char *pack_path(const char *id) {
    return path_in(strcmp(id, SHIPPED_PACK) == 0 ? path_shipped : path_user_data, "packs", id);
}

FileList pack_list(void) {
    char *folder = path_user_data("packs");
    FileList own = folder_list(folder, ".ini");
    FileList all = {memory_new((size_t)own.count + 1, sizeof(char *)), 1};
    all.paths[0] = pack_path(SHIPPED_PACK);
    for (int i = 0; i < own.count; i++) {
        char *id = path_stem(own.paths[i]);
        if (!pack_id_is_reserved(id)) {
            all.paths[all.count++] = text_copy(own.paths[i]);
        }
        free(id);
    }
    file_list_free(&own);
    free(folder);
    return all;
}

bool pack_add_constellation(Pack *pack, const char *name) {
    if (pack->constellation_count == MAX_PACK_LEVELS) {
        return false;
    }
    pack->constellations[pack->constellation_count++] =
        (Constellation){text_copy(name), text_copy(""), pack->level_count, 0, NO_CONSTELLATION, 0};
    return true;
}

bool pack_is_level_name(const char *name) {
    size_t length = strlen(name);
    return length > 0 && length < LEVEL_NAME_BYTES &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == length;
}

PackLevel *pack_add_level(Pack *pack, const char *name) {
    if (pack->level_count == MAX_PACK_LEVELS || !pack_is_level_name(name) ||
        pack_find(pack, name) != NO_LEVEL) {
        return NULL;
    }
    int count = pack->constellation_count;
    if (count == 0 || pack->constellations[count - 1].count == CONSTELLATION_SIZE) {
        char *part = text_format("Part %d", count + 1);
        bool added = pack_add_constellation(pack, part);
        free(part);
        if (!added) {
            return NULL;
        }
    }
    PackLevel *level = &pack->levels[pack->level_count++];
    *level = (PackLevel){.constellation = pack->constellation_count - 1};
    memcpy(level->name, name, strlen(name) + 1);
    pack->constellations[level->constellation].count++;
    return level;
}

int pack_find(const Pack *pack, const char *name) {
    for (int i = 0; i < pack->level_count; i++) {
        if (strcmp(pack->levels[i].name, name) == 0) {
            return i;
        }
    }
    return NO_LEVEL;
}

static bool is_shipped(const PackLevel *level) {
    char *path = path_in(path_shipped, "maps", level->name);
    bool shipped = file_exists(path);
    free(path);
    return shipped;
}

static char *level_text(const PackLevel *level, size_t *size, Error *error) {
    if (level->code) {
        return code_read(level->code, strlen(level->code), level->name, size, error);
    }
    char *path = path_in(is_shipped(level) ? path_shipped : path_user_data, "maps", level->name);
    char *text = NULL;
    if (file_exists(path)) {
        text = file_read(path, MAP_SIZE_LIMIT, size, error);
    } else {
        error_set(error, level->name, 0,
                  "no shipped or saved map has this name; add `code =` and the map's code");
    }
    free(path);
    return text;
}

Map *pack_level_map(const Pack *pack, int level, Error *error) {
    const PackLevel *entry = &pack->levels[level];
    Error cause;
    size_t size = 0;
    char *text = level_text(entry, &size, &cause);
    Map *map = text ? map_parse(text, size, entry->name, &cause) : NULL;
    free(text);
    if (!map) {
        error_set(error, pack->file, entry->line, "in the map %s", cause.text);
        return NULL;
    }
    Problems problems = {0};
    scenario_check(&entry->scenario, map->stars, map->star_count, entry->lines, &problems);
    map->scenario = scenario_over(entry->scenario, &map->scenario);
    if (!problems_pass(&problems, pack->file, error)) {
        map_destroy(map);
        map = NULL;
    }
    problems_free(&problems);
    return map;
}

bool pack_gather(Pack *pack, Error *error) {
    size_t total = 0;
    for (int i = 0; i < pack->level_count; i++) {
        PackLevel *level = &pack->levels[i];
        Map *map = pack_level_map(pack, i, error);
        if (!map) {
            return false;
        }
        if (!level->code && !is_shipped(level)) {
            level->code = code_make(map->text, map->size);
        }
        total += map->size;
        map_destroy(map);
        if (total > PACK_MAPS_LIMIT) {
            return error_set(error, pack->file, level->line,
                             "a pack's maps are at most 4 MiB together; split it in two");
        }
    }
    return true;
}
