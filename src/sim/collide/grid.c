#include "sim/collide/grid.h"

#include <stdlib.h>

enum { CONTEST_CELLS = MAX_FACTIONS * TILE_CELLS };

Grid *grid_create(void) {
    Grid *grid = calloc(1, sizeof *grid);
    if (!grid) {
        return NULL;
    }
    grid->shares = 1;
    grid->contested.box = NO_TILES;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        grid->reach[side].box = grid->present[side].box = NO_TILES;
    }
    if (!grid_admit_workers(grid, 1) || !grid_admit_contests(grid, 0, &(int64_t){0})) {
        grid_destroy(grid);
        return NULL;
    }
    return grid;
}

static void free_contests(Grid *grid) {
    free(grid->contests);
    free(grid->touching);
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
        for (int worker = 0; worker < MAX_WORKERS; worker++) {
            free(grid->marks[worker]);
        }
        free(grid->ages);
        free(grid);
    }
}

bool grid_admit_workers(Grid *grid, int workers) {
    for (int worker = 0; worker < workers; worker++) {
        if (grid->marks[worker]) {
            continue;
        }
        grid->marks[worker] = calloc(1, sizeof(Marks));
        if (!grid->marks[worker]) {
            return false;
        }
        for (int side = 0; side < MAX_FACTIONS; side++) {
            grid->marks[worker]->boxes[side] = NO_TILES;
        }
    }
    return true;
}

/* Between passes the tables hold nothing, so nothing is copied. */
bool grid_admit_contests(Grid *grid, int32_t contests, int64_t *allocations) {
    if (contests >= grid->contest_room) {
        free_contests(grid);
        grid->contest_room = 2 * contests + 256;
        size_t room = (size_t)grid->contest_room;
        grid->contests = calloc(room, sizeof *grid->contests);
        grid->touching = calloc(room, sizeof *grid->touching);
        grid->lures = calloc(room * MAX_FACTIONS, sizeof *grid->lures);
        grid->survivors = calloc(room * CONTEST_CELLS, sizeof *grid->survivors);
        ++*allocations;
    }
    bool enough = grid->contests && grid->touching && grid->lures && grid->survivors;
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
    if (troops >= grid->age_room) {
        int64_t room = troops + troops / 4 + 16384;
        free(grid->ages);
        grid->ages = malloc((size_t)room * sizeof *grid->ages);
        grid->age_room = grid->ages ? room : 0;
        ++*allocations;
    }
    return grid->ages;
}
