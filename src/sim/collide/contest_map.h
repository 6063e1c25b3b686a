/* Which tiles are contested, and their contests' numbers, which count from 1 along the rows. */
#pragma once

#include "sim/collide/tile_set.h"

/* Spare numbers at each end, for the neighbours of edge tiles. */
enum { CONTEST_MAP_MARGIN = 2 * TILES_ACROSS };

typedef struct ContestMap {
    Point drift; /* of the grid in this pass */
    TileSet tiles;
    uint16_t
        firsts[4 * TILE_SET_WORDS]; /* the first number in each quarter of a word that has any */
    uint16_t numbers[TILE_COUNT + 2 * CONTEST_MAP_MARGIN]; /* by tile; 0 for none */
} ContestMap;
