/* The tables of the collision pass. They are large, but the system gives memory only to the parts
 * that a match touches, and each pass leaves them empty by undoing just what it did. Tables by
 * faction count from 0 here, so that no room goes to "nobody". */
#pragma once

#include "base/workers.h"
#include "sim/goal.h"
#include "sim/tiles.h"

enum { DIRECTIONS = 4 };

/* Who stands in a contested tile. */
typedef struct Holding {
    uint64_t cells[MAX_FACTIONS]; /* a bit for each cell with troops in it */
    Point focus[MAX_FACTIONS];    /* the middle of those cells */
    int32_t spread[MAX_FACTIONS]; /* how many they are */
} Holding;

/* An occupied tile with two or more factions in the nine tiles around it. */
typedef struct Contest {
    int32_t tile;
    int32_t fallen, last_cell;     /* for the clash event */
    uint8_t present, clashed;      /* a bit for each faction */
    uint64_t touching[DIRECTIONS]; /* the cells whose neighbour that way holds an enemy */
} Contest;

typedef struct Marks {
    uint8_t tiles[MAX_FACTIONS][TILE_TABLE];
    TileBox box;
} Marks;

typedef struct Grid {
    uint32_t counts[MAX_FACTIONS][TILE_COUNT * TILE_CELLS];
    Goal lures[MAX_FACTIONS][TILE_COUNT]; /* these stand until the next pass */
    Point lure_drift;                     /* the drift of the pass that set them */
    Point drift;
    Holding holdings[TILE_TABLE];
    uint8_t present[TILE_TABLE];
    uint8_t contested[TILE_TABLE];
    int32_t occupied_words[TILE_COUNT / 8];
    Contest contests[TILE_COUNT];
    int32_t contest_count;
    int32_t touching[TILE_COUNT]; /* the contests in which cells touch */
    int32_t touching_count;
    Marks marks[MAX_WORKERS];
} Grid;

static inline Holding *grid_holding(Grid *grid, int32_t tile) {
    return &grid->holdings[TILE_MARGIN + tile];
}
