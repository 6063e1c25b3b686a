/* The tables of the collision pass. Only those with a bit or a byte or two for each tile span the
 * world. The rest are by contest, and grow with the fighting. Each pass leaves them empty by
 * undoing just what it did. A side is a faction counted from 0, so that no room goes to "nobody".
 */
#pragma once

#include <stdbool.h>

#include "base/workers.h"
#include "sim/simd/kernels.h"

enum { DIRECTIONS = 4 };

/* A marked tile with two or more factions in the nine tiles around it. */
typedef struct Contest {
    uint64_t cells[MAX_FACTIONS];  /* a bit for each cell with troops in it */
    uint64_t touching[DIRECTIONS]; /* the cells whose neighbour that way holds an enemy */
    Point focus[MAX_FACTIONS];     /* the middle of a side's cells */
    int32_t spread[MAX_FACTIONS];  /* how many they are */
    int32_t ages[MAX_FACTIONS];    /* where those of its parted cells start */
    int32_t tile;
    int32_t clashes, fallen, last_spot; /* for the clash event */
    uint8_t present, clashed;           /* a bit for each side */
    bool struck;                        /* by a cell of another tile */
} Contest;

typedef struct Grid {
    TileSet reach[MAX_FACTIONS]; /* of each side's blocks' bounds */
    /* The tiles that each worker has marked. The first's then take in the others'. */
    TileSet marks[MAX_WORKERS][MAX_FACTIONS];
    int workers;
    ContestMap map;

    /* Contests count from 1. Number 0 is empty, and stands for every tile that has none. */
    Contest *contests;
    int32_t contest_count, contest_room;
    int32_t *touching; /* the contests in which cells touch */
    int32_t touching_count;
    /* These are by side and contest. */
    uint64_t *losing; /* a bit for each cell that loses troops */
    uint64_t *parted; /* and for each that loses some and not all */
    Goal *lures;      /* they stand until the next pass */

    /* These are by side, contest and spot. Each share of the blocks counts in a table of its own.
     */
    int32_t *survivors;
    int32_t *counts[MAX_WORKERS];
    int32_t shares;

    Pick *picks; /* block by block */
    Age *ages;   /* of the troops in parted cells, cell by cell */
    int64_t troop_room;
} Grid;

/* NULL means too little memory. */
Grid *grid_create(void);
void grid_destroy(Grid *grid);

void grid_admit_workers(Grid *grid, int workers);

/* Each makes room, and is false if there is too little memory. */
bool grid_admit_contests(Grid *grid, int32_t contests, int64_t *allocations);
bool grid_admit_troops(Grid *grid, int64_t troops, int64_t *allocations);

static inline Contest *grid_contest(const Grid *grid, int32_t tile) {
    return &grid->contests[grid->map.numbers[CONTEST_MAP_MARGIN + tile]];
}

/* Where a side's contests start in the tables by side and contest. */
static inline int32_t grid_side(const Grid *grid, int side) {
    return side * grid->contest_room;
}

/* Where a side's cells in a contest start in the tables of counts. */
static inline int32_t grid_cells(const Grid *grid, const Contest *contest, int side) {
    return (grid_side(grid, side) + (int32_t)(contest - grid->contests)) * TILE_CELLS;
}
