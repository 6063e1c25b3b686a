#include "sim/collide/broad_phase.h"

#include <string.h>

#include "sim/flight.h"

/* A box of more tiles than this is not worth searching for a contest. */
enum { SMALL_BOX = 512 };

static uint64_t word_at(const uint8_t *tiles) {
    uint64_t word = 0;
    memcpy(&word, tiles, sizeof word);
    return word;
}

static void word_put(uint8_t *tiles, uint64_t word) {
    memcpy(tiles, &word, sizeof word);
}

void broad_phase_begin(Sim *sim) {
    Grid *grid = sim->engine->grid;
    uint64_t luck = engine_luck(sim, (Point){1, 0});
    grid->lure_drift = grid->drift;
    grid->drift =
        (Point){((int32_t)(luck & 7) - 4) * 4 * UNIT, ((int32_t)(luck >> 3 & 7) - 4) * 4 * UNIT};
}

void broad_phase_mark(Sim *sim, int32_t faction, Block *block, int worker) {
    Marks *marks = &sim->engine->grid->marks[worker];
    sim->engine->kernels->mark(block, marks->tiles[faction - 1], sim->engine->grid->drift);
    marks->box = tile_box_join(marks->box, block->box);
    block->fallen_when_marked = block->fallen;
}

static void forget_contests(Grid *grid) {
    for (int32_t i = 0; i < grid->contest_count; i++) {
        int32_t tile = grid->contests[i].tile;
        grid->contested[tile] = 0;
        for (int side = 0; side < MAX_FACTIONS; side++) {
            grid->lures[side][tile] = NO_LURE;
            grid_holding(grid, tile)->cells[side] = 0;
        }
    }
    grid->contest_count = 0;
}

/* Moves one worker's marks into `present`, a bit a faction, and lists the words first used. */
static int32_t gather_marks(Engine *engine, Marks *marks, int32_t words) {
    Grid *grid = engine->grid;
    uint8_t *present = grid->present + TILE_MARGIN;
    TileBox box = marks->box;
    for (int32_t row = box.bottom; row <= box.top; row++) {
        int32_t last = row * TILES_ACROSS + box.right;
        for (int32_t tile = row * TILES_ACROSS + (box.left & ~7); tile <= last; tile += 8) {
            uint64_t word = word_at(marks->tiles[0] + tile) + word_at(marks->tiles[1] + tile) * 2 +
                            word_at(marks->tiles[2] + tile) * 4;
            if (!word) {
                continue;
            }
            uint64_t before = word_at(present + tile);
            if (!before) {
                grid->occupied_words[words++] = tile;
            }
            word_put(present + tile, before | word);
            for (int side = 0; side < MAX_FACTIONS; side++) {
                word_put(marks->tiles[side] + tile, 0);
            }
        }
    }
    if (box.bottom <= box.top) {
        engine->work.tiles_swept += (box.top - box.bottom + 1) * (box.right - box.left + 1);
    }
    marks->box = EMPTY_TILE_BOX;
    return words;
}

static uint64_t row_around(const uint8_t *tiles) {
    return word_at(tiles - 1) | word_at(tiles) | word_at(tiles + 1);
}

static void list_contests(Grid *grid, int32_t first) {
    const uint8_t *present = grid->present + TILE_MARGIN + first;
    uint64_t near = row_around(present - TILES_ACROSS) | row_around(present) |
                    row_around(present + TILES_ACROSS);
    uint64_t rivals = (near & near >> 1) | ((near | near >> 1) & near >> 2);
    uint64_t here = word_at(present);
    uint64_t contested = rivals & (here | here >> 1 | here >> 2) & EACH_BYTE;
    if (!contested) {
        return;
    }
    word_put(grid->contested + first, contested);
    for (int32_t i = 0; i < 8; i++) {
        if (grid->contested[first + i]) {
            grid->contests[grid->contest_count++] =
                (Contest){.tile = first + i, .present = present[i]};
        }
    }
}

void broad_phase_find(Sim *sim) {
    Engine *engine = sim->engine;
    Grid *grid = engine->grid;
    forget_contests(grid);
    int32_t words = 0;
    for (int worker = 0; worker < (engine->workers ? engine->workers->count : 1); worker++) {
        words = gather_marks(engine, &grid->marks[worker], words);
    }
    for (int32_t i = 0; i < words; i++) {
        list_contests(grid, grid->occupied_words[i]);
    }
    for (int32_t i = 0; i < words; i++) {
        word_put(grid->present + TILE_MARGIN + grid->occupied_words[i], 0);
    }
    engine->work.contested += grid->contest_count;
}

/* False only if no tile of the box is contested. */
static bool box_may_be_contested(const Grid *grid, TileBox box) {
    if ((box.top - box.bottom + 1) * (box.right - box.left + 1) > SMALL_BOX) {
        return true;
    }
    uint64_t any = 0;
    for (int32_t row = box.bottom; row <= box.top; row++) {
        for (int32_t column = box.left; column <= box.right; column += 8) {
            any |= word_at(grid->contested + row * TILES_ACROSS + column);
        }
    }
    return any != 0;
}

void broad_phase_pick(Sim *sim, int32_t faction, Block *block, int worker) {
    (void)faction, (void)worker;
    const Grid *grid = sim->engine->grid;
    block->picked = 0;
    if (grid->contest_count > 0 && box_may_be_contested(grid, block->box)) {
        sim->engine->kernels->pick(block, grid->contested);
    }
    /* Those that fell at a star did so after the marking. */
    bool fell_since = block->fallen > block->fallen_when_marked;
    Columns *troops = block->troops;
    int32_t kept = 0;
    for (int32_t i = 0, picked = block->picked; i < picked; i++) {
        uint16_t troop = troops->picked[i];
        uint8_t spot = troops->spot[troop];
        if (spot != NO_SPOT && !(fell_since && troops->goal[troop] == GOAL_FALLEN)) {
            troops->cell[kept] = (uint32_t)troops->tile[troop] * TILE_CELLS + spot;
            troops->picked[kept++] = troop;
        }
    }
    block->picked = kept;
    block->contested = block->picked > 0;
}
