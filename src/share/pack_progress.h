/* The wins in the player's own packs. A win is stored with the mark of its map, and stays with
 * that through any update. It counts too in the author's other packs that have the map with the
 * same scenario. */
#pragma once

#include "share/progress.h"

/* A mark for each level, which is none if its map cannot be read. */
typedef struct PackMarks {
    MapMark of[MAX_PACK_LEVELS];
} PackMarks;

void pack_marks_make(const Pack *pack, PackMarks *marks);

/* The level that has this map, or NO_LEVEL. Of several it is the one most like what was played as
 * the level `name`. */
int pack_marks_find(const Pack *pack, const PackMarks *marks, MapMark mark, const char *name);

/* Gathers the wins that count in the pack with this id, each under the name of its level. False if
 * there is something to report of that pack's own file. */
bool pack_progress_read(const char *id, const Pack *pack, const PackMarks *marks,
                        Progress *progress, Error *error);

/* Format 2 knew a win by its level's name alone. This marks each such win with the map that the
 * level has, so it must succeed before any pack changes. */
bool pack_progress_migrate(Error *error);
