#include "sim/collide/grid.h"

#include <stdlib.h>

enum { CONTEST_CELLS = MAX_FACTIONS * TILE_CELLS };

Grid *grid_create(void) {
    Grid *grid = calloc(1, sizeof *grid);
    if (!grid) {
        return NULL;
    }
    grid->shares = 1;
    grid->map.tiles.box = NO_TILES;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        grid->reach[side].box = NO_TILES;
    }
    grid_admit_workers(grid, 1);
    if (!grid_admit_contests(grid, 0, &(int64_t){0})) {
        grid_destroy(grid);
        return NULL;
    }
    return grid;
}

static void free_contests(Grid *grid) {
    free(grid->contests);
    free(grid->touching);
    free(grid->losing);
    free(grid->parted);
    free(grid->lures);
    free(grid->survivors);
    for (int share = 0; share < MAX_WORKERS; share++) {
        free(grid->counts[share]);
        grid->counts[share] = NULL;
    }
}

void grid_destroy(Grid *grid) {
    if (grid) {
        free_contests(grid);
        free(grid->picks);
        free(grid->ages);
        free(grid);
    }
}

void grid_admit_workers(Grid *grid, int workers) {
    for (; grid->workers < workers; grid->workers++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            grid->marks[grid->workers][side].box = NO_TILES;
        }
    }
}

/* Between passes the tables hold nothing, so nothing is copied. */
bool grid_admit_contests(Grid *grid, int32_t contests, int64_t *allocations) {
    if (contests >= grid->contest_room) {
        free_contests(grid);
        grid->contest_room = contests + contests / 4 + 256;
        size_t room = (size_t)grid->contest_room;
        grid->contests = calloc(room, sizeof *grid->contests);
        grid->touching = calloc(room, sizeof *grid->touching);
        grid->losing = calloc(room * MAX_FACTIONS + KERNEL_OVERREACH, sizeof *grid->losing);
        grid->parted = calloc(room * MAX_FACTIONS + KERNEL_OVERREACH, sizeof *grid->parted);
        grid->lures = calloc(room * MAX_FACTIONS + KERNEL_OVERREACH, sizeof *grid->lures);
        grid->survivors = calloc(room * CONTEST_CELLS, sizeof *grid->survivors);
        ++*allocations;
    }
    bool enough = grid->contests && grid->touching && grid->losing && grid->parted && grid->lures &&
                  grid->survivors;
    for (int share = 0; enough && share < grid->shares; share++) {
        if (!grid->counts[share]) {
            grid->counts[share] =
                calloc((size_t)grid->contest_room * CONTEST_CELLS, sizeof(int32_t));
            enough = grid->counts[share];
            ++*allocations;
        }
    }
    grid->contest_room = enough ? grid->contest_room : 0;
    return enough;
}

/* Only the part that is used takes real memory. */
bool grid_admit_troops(Grid *grid, int64_t troops, int64_t *allocations) {
    if (troops >= grid->troop_room) {
        int64_t room = troops + troops / 4 + 16384;
        size_t entries = (size_t)room + KERNEL_OVERREACH;
        free(grid->picks);
        free(grid->ages);
        grid->picks = malloc(entries * sizeof *grid->picks);
        grid->ages = malloc(entries * sizeof *grid->ages);
        grid->troop_room = grid->picks && grid->ages ? room : 0;
        ++*allocations;
    }
    return grid->troop_room > 0;
}
