#include "map/map.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/layout.h"
#include "map/source.h"
#include "map/terrain_copy.h"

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
        .terrain = terrain_copy(layout->terrain),
        .piece_names = memory_new((size_t)layout->piece_count + 1, sizeof(char *)),
        .scenario = design->scenario,
    };
    for (int i = 0; i < layout->piece_count; i++) {
        map->piece_names[i] = text_copy(design->pieces[layout->pieces[i].piece].name);
    }
    for (int i = 0; i < layout->count; i++) {
        map->stars[i] = layout->stars[i];
        map->star_names[i] = text_copy(design->stars[layout->origins[i].star].name);
        map->present[layout->stars[i].owner] = layout->stars[i].owner != 0;
    }
    return map;
}

/* Frees the design. Text that was migrated or lost quotes is kept tidied, since a replay's map is
 * read with its quotes. `file` is NULL if nobody is to be warned. */
static Map *examine(Design design, const char *text, size_t size, const char *file,
                    Problems *problems) {
    Layout layout = layout_make(&design, problems);
    problems_sort(problems);
    Map *map = NULL;
    if (!problems->errors) {
        char *tidy = design.encoding.name || design.dropped_quotes ? design_write(&design) : NULL;
        map = assemble(&design, &layout, tidy ? tidy : text, tidy ? strlen(tidy) : size);
        map->warning = encoding_warning(file ? design.encoding : (OldEncoding){0}, file);
        free(tidy);
    }
    layout_free(&layout);
    design_free(&design);
    return map;
}

Map *map_examine(const char *text, size_t size, Problems *problems) {
    return examine(design_read(text, size, problems), text, size, NULL, problems);
}

/* Tells up to `most` errors. */
static Map *parse(bool stored, const char *text, size_t size, const char *file, int most,
                  Error *error) {
    Problems problems = {0};
    Design design = (stored ? design_read_stored : design_read)(text, size, &problems);
    Map *map = examine(design, text, size, stored ? NULL : file, &problems);
    if (!map) {
        problems_summarise(&problems, file, most, error);
    }
    problems_free(&problems);
    return map;
}

Map *map_parse(const char *text, size_t size, const char *file, Error *error) {
    return parse(false, text, size, file, 1, error);
}

Map *map_parse_stored(const char *text, size_t size, const char *file, Error *error) {
    return parse(true, text, size, file, 1, error);
}

Map *map_load(const char *name_or_path, Error *error) {
    Source source;
    if (!source_open(&source, name_or_path, error)) {
        return NULL;
    }
    Map *map = parse(false, source.text, source.size, source.place, MAX_PROBLEMS, error);
    source_free(&source);
    return map;
}

SimSetup map_sim_setup(const Map *map, uint64_t seed, int32_t swarm) {
    return (SimSetup){map->stars, map->star_count, seed, swarm, map->terrain};
}

static int count_pieces(const Map *map) {
    return map->terrain.wall_count + map->terrain.wormhole_count + map->terrain.nova_count;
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
    copy->terrain = terrain_copy(&map->terrain);
    copy->piece_names = memory_new((size_t)count_pieces(map) + 1, sizeof(char *));
    for (int i = 0; i < count_pieces(map); i++) {
        copy->piece_names[i] = text_copy(map->piece_names[i]);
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
    for (int i = 0; i < count_pieces(map); i++) {
        free(map->piece_names[i]);
    }
    free(map->piece_names);
    terrain_free(&map->terrain);
    free(map->star_names);
    free(map->stars);
    free(map->name);
    free(map->author);
    free(map->about);
    free(map->text);
    free(map);
}
