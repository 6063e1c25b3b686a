/* The tables of the collision pass. Only those with a byte or two for each tile span the world. The
 * rest are by contest, and grow with the fighting. Each pass leaves them empty by undoing just what
 * it did. A side is a faction counted from 0, so that no room goes to "nobody". */
#pragma once

#include <stdbool.h>

#include "base/workers.h"
#include "sim/block.h"

enum {
    DIRECTIONS = 4,
    /* Tables by tile have this many spare entries at each end, for the neighbours of edge tiles. */
    GRID_MARGIN = 4 * TILES_ACROSS,
    GRID_TILES = TILE_COUNT + 2 * GRID_MARGIN,
};

/* An occupied tile with two or more factions in the nine tiles around it. */
typedef struct Contest {
    uint64_t cells[MAX_FACTIONS];  /* a bit for each cell with troops in it */
    uint64_t touching[DIRECTIONS]; /* the cells whose neighbour that way holds an enemy */
    Point focus[MAX_FACTIONS];     /* the middle of a side's cells */
    int32_t spread[MAX_FACTIONS];  /* how many they are */
    int32_t tile;
    int32_t clashes, fallen, last_spot; /* for the clash event */
    uint8_t present, clashed;           /* a bit for each side */
} Contest;

typedef struct Marks {
    uint8_t tiles[MAX_FACTIONS][TILE_COUNT];
    TileBox box;
} Marks;

/* A row of tiles, with a bit for each word of eight. */
typedef struct TileRow {
    uint32_t occupied, contested;
    int32_t contests;
} TileRow;

typedef struct Grid {
    Point drift;
    Point last_drift; /* of the pass that listed the contests and set the lures */
    bool surveying;   /* this pass finds out which blocks need watching */
    bool watch_all;   /* until the next survey */

    Marks *marks[MAX_WORKERS];
    uint8_t present[GRID_TILES];
    uint8_t contested[GRID_TILES];
    uint8_t watched[GRID_TILES]; /* true only of the tiles that the last survey found occupied */
    uint16_t contest_in[GRID_TILES];
    TileRow rows[TILES_ACROSS];
    TileBox box;

    /* Contests count from 1. Number 0 is empty, and stands for every tile that has none. */
    Contest *contests;
    int32_t contest_count, contest_room;
    int32_t *touching; /* the contests in which cells touch */
    int32_t touching_count;
    int round;   /* of cancelling between cells */
    Goal *lures; /* by contest and side; they stand until the next pass */

    /* These are by contest, side and spot. The troops are counted in shares, oldest first. */
    int32_t *survivors;
    int32_t *counts[MAX_WORKERS];
    int32_t shares;
} Grid;

/* NULL means too little memory. */
Grid *grid_create(void);
void grid_destroy(Grid *grid);

/* Each makes room, and is false if there is too little memory. */
bool grid_admit_workers(Grid *grid, int workers);
bool grid_admit_contests(Grid *grid, int32_t contests, int64_t *allocations);

static inline Contest *grid_contest(const Grid *grid, int32_t tile) {
    return &grid->contests[grid->contest_in[GRID_MARGIN + tile]];
}

/* Where a side's cells start in the tables of counts. */
static inline int32_t grid_cells(const Grid *grid, const Contest *contest, int side) {
    return (int32_t)(contest - grid->contests) * CONTEST_CELLS + side * TILE_CELLS;
}
