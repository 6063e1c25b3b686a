/* The tables of the collision pass. Only those with a bit or a byte or two for each tile span the
 * world. The rest are by contest, and grow with the fighting. Each pass leaves them empty by
 * undoing just what it did. A side is a faction counted from 0, so that no room goes to "nobody".
 */
#pragma once

#include <stdbool.h>

#include "base/workers.h"
#include "sim/collide/tile_set.h"
#include "sim/store/block.h"

enum {
    DIRECTIONS = 4,
    /* Spare entries at each end of a table by tile, for the neighbours of edge tiles. */
    GRID_MARGIN = 2 * TILES_ACROSS,
};

/* A marked tile with two or more factions in the nine tiles around it. */
typedef struct Contest {
    uint64_t cells[MAX_FACTIONS];  /* a bit for each cell with troops in it */
    uint64_t losing[MAX_FACTIONS]; /* and for each that loses some */
    uint64_t touching[DIRECTIONS]; /* the cells whose neighbour that way holds an enemy */
    Point focus[MAX_FACTIONS];     /* the middle of a side's cells */
    int32_t spread[MAX_FACTIONS];  /* how many they are */
    int32_t ages[MAX_FACTIONS];    /* where those of its parted cells start */
    int32_t tile;
    int32_t clashes, fallen, last_spot; /* for the clash event */
    uint8_t present, clashed;           /* a bit for each side */
} Contest;

/* The tiles in which one worker has found troops, a byte for each. */
typedef struct Marks {
    uint8_t tiles[MAX_FACTIONS][TILE_COUNT];
    TileBox boxes[MAX_FACTIONS];
} Marks;

typedef struct Grid {
    Point drift;

    TileSet reach[MAX_FACTIONS];   /* of each side's blocks' bounds */
    TileSet present[MAX_FACTIONS]; /* marked */
    TileSet contested;
    Marks *marks[MAX_WORKERS];
    uint16_t contest_in[TILE_COUNT + 2 * GRID_MARGIN];

    /* Contests count from 1. Number 0 is empty, and stands for every tile that has none. */
    Contest *contests;
    int32_t contest_count, contest_room;
    int32_t *touching; /* the contests in which cells touch */
    int32_t touching_count;
    Goal *lures; /* by side and contest; they stand until the next pass */

    /* These are by side, contest and spot. Each share of the blocks counts in a table of its own.
     */
    int32_t *survivors;
    int32_t *counts[MAX_WORKERS];
    int32_t shares;

    Age *ages; /* of the troops in cells that lose some and not all, cell by cell */
    int64_t age_room;
} Grid;

/* NULL means too little memory. */
Grid *grid_create(void);
void grid_destroy(Grid *grid);

/* Each makes room, and is false if there is too little memory. */
bool grid_admit_workers(Grid *grid, int workers);
bool grid_admit_contests(Grid *grid, int32_t contests, int64_t *allocations);
bool grid_admit_troops(Grid *grid, int64_t troops, int64_t *allocations);

static inline Contest *grid_contest(const Grid *grid, int32_t tile) {
    return &grid->contests[grid->contest_in[GRID_MARGIN + tile]];
}

/* Where a side's contests start in the table of lures. */
static inline int32_t grid_side(const Grid *grid, int side) {
    return side * grid->contest_room;
}

/* Where a side's cells in a contest start in the tables of counts. */
static inline int32_t grid_cells(const Grid *grid, const Contest *contest, int side) {
    return (grid_side(grid, side) + (int32_t)(contest - grid->contests)) * TILE_CELLS;
}
