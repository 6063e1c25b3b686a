#include "sim/store/sorting.h"

#include <stdlib.h>
#include <string.h>

/* A run is sorted in batches of blocks, each by itself, so that a batch stays in the cache and
 * keeps its troops' ages close. */
enum {
    FEWEST_BLOCKS = 12,
    MOST_BLOCKS = 64,
    LEAST_TILES = 48,   /* of a batch's bounds */
    RESTING_TICKS = 48, /* after which it may be sorted again */
    STRIPS = 8,
    STOPS = 32, /* along a strip; every other strip runs backward */
    SORT_WORK = 12,
};

/* One troop's lasting columns, or eight troops' parts of one column. */
typedef uint16_t Eight __attribute__((vector_size(16), aligned(2), may_alias));

_Static_assert(COLUMN_CONTEST == 8, "the columns that last fill a vector");

typedef struct SortingRoom {
    Eight troops[MOST_BLOCKS * BLOCK_TROOPS + 8];
    uint8_t keys[MOST_BLOCKS][BLOCK_TROOPS];
} SortingRoom;

static inline void transpose(Eight rows[8]) {
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
        Eight mixed[8];
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            mixed[2 * i] = __builtin_shufflevector(rows[i], rows[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
            mixed[2 * i + 1] =
                __builtin_shufflevector(rows[i], rows[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
        }
        memcpy(rows, mixed, sizeof mixed);
    }
}

static inline Eight *eight_of(const Block *block, int column, int32_t first) {
    return (Eight *)(block_column(block, column) + first);
}

/* Gives each troop a key, and counts them. */
static void find_keys(const Block *block, Bounds bounds, uint8_t *restrict keys,
                      int32_t *restrict counts) {
    const uint16_t *x = block_column(block, COLUMN_X), *y = block_column(block, COLUMN_Y);
    const uint16_t across =
        (uint16_t)((STOPS << 16) / (max_i32(bounds.right - bounds.left, STOPS) + 1));
    const uint16_t up =
        (uint16_t)((STRIPS << 16) / (max_i32(bounds.top - bounds.bottom, STRIPS) + 1));
    for (size_t i = 0; i < BLOCK_TROOPS; i++) {
        uint16_t stop = (uint16_t)((uint32_t)(uint16_t)(x[i] - bounds.left) * across >> 16);
        uint16_t strip = (uint16_t)((uint32_t)(uint16_t)(y[i] - bounds.bottom) * up >> 16);
        keys[i] = (uint8_t)(strip * STOPS + (stop ^ (-(strip & 1) & (STOPS - 1))));
    }
#pragma GCC unroll 4
    for (int32_t i = 0; i < block->count; i++) {
        counts[keys[i]]++;
    }
}

static void deal_troops(const Block *dealt, const uint8_t *keys, int32_t *places, Eight *troops) {
    const Block block = *dealt;
    for (int32_t first = 0; first < block.count; first += 8) {
        Eight rows[8];
#pragma GCC unroll 8
        for (int column = 0; column < 8; column++) {
            rows[column] = *eight_of(&block, column, first);
        }
        transpose(rows);
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            if (first + i < block.count) {
                troops[places[keys[first + i]]++] = rows[i];
            }
        }
    }
}

static void refill(const Block *filled, const Eight *troops) {
    const Block block = *filled;
    for (int32_t first = 0; first < block.count; first += 8) {
        Eight rows[8];
        memcpy(rows, troops + first, sizeof rows);
        transpose(rows);
#pragma GCC unroll 8
        for (int column = 0; column < 8; column++) {
            *eight_of(&block, column, first) = rows[column];
        }
    }
}

/* Each block keeps its count. */
static int32_t sort_batch(const Engine *engine, Block *first, Block *end, SortingRoom *room) {
    Block whole = block_empty(NULL, 0);
    for (Block *block = first; block < end; block++) {
        block_inherit(&whole, block);
    }
    int32_t places[STRIPS * STOPS] = {0};
    for (Block *block = first; block < end; block++) {
        block_sweep(block, engine->kernels);
        find_keys(block, whole.bounds, room->keys[block - first], places);
    }
    for (int32_t key = 0, place = 0; key < STRIPS * STOPS; key++) {
        place += places[key];
        places[key] = place - places[key];
    }
    for (Block *block = first; block < end; block++) {
        deal_troops(block, room->keys[block - first], places, room->troops);
    }
    int32_t troops = 0;
    for (Block *block = first; block < end; troops += block++->count) {
        refill(block, room->troops + troops);
        block_inherit(block, &whole);
        block->tick = engine->flown + RESTING_TICKS;
    }
    return troops;
}

static Block *batch_end(const Run *run, Block *first) {
    int32_t left = (int32_t)(run->blocks + run->block_count - first);
    return first + left / ((left + MOST_BLOCKS - 1) / MOST_BLOCKS);
}

static int64_t sort_batches(const Sim *sim, Share share) {
    const Engine *engine = sim->engine;
    int64_t troops = 0;
    for (const RosterEntry *entry = engine->roster.entries + share.first;
         entry < engine->roster.entries + share.end; entry++) {
        troops += sort_batch(engine, entry->block, batch_end(entry->run, entry->block),
                             engine->sorting_rooms + share.index);
    }
    return SORT_WORK * troops;
}

static int32_t tiles_of(Bounds bounds) {
    return tile_box_area(tile_box_of(bounds, (Point){0, 0}, 0));
}

/* Whether its blocks lie over each other, and the last collision pass read them for little. */
static bool would_gain(const Engine *engine, const Block *first, const Block *end) {
    int32_t read = 0, picked = 0, tiles = 0;
    for (const Block *block = first; block < end && first->tick <= engine->flown; block++) {
        read += block->picked > 0 ? block->count : 0;
        picked += block->picked;
    }
    if (2 * (read - picked) < (end - first) * BLOCK_TROOPS) {
        return false;
    }
    Bounds all = NO_BOUNDS;
    for (const Block *block = first; block < end; block++) {
        all = bounds_join(all, block->bounds);
        tiles += tiles_of(block->bounds);
    }
    return tiles_of(all) >= LEAST_TILES && 2 * tiles >= (end - first) * tiles_of(all);
}

/* At most a quarter of all the troops in a tick, so that none takes long. */
static void list_batches(const Sim *sim) {
    Engine *engine = sim->engine;
    int64_t allowed = sim_troops_alive(sim) / 4;
    roster_clear(&engine->roster);
    for (const Army *army = engine->armies + 1; army <= engine->armies + MAX_FACTIONS; army++) {
        for (int32_t r = 0; r < army->run_count; r++) {
            Run *run = army->runs[r];
            if (run->block_count < FEWEST_BLOCKS || run_is_garrison(run)) {
                continue;
            }
            for (Block *first = run->blocks, *end; first < run->blocks + run->block_count;
                 first = end) {
                end = batch_end(run, first);
                if (allowed > 0 && would_gain(engine, first, end)) {
                    roster_add(&engine->roster, run, first);
                    allowed -= (end - first) * BLOCK_TROOPS;
                }
            }
        }
    }
}

void sorting_run(const Sim *sim) {
    Engine *engine = sim->engine;
    if (engine->grid->contest_count == 0 || sim_troops_alive(sim) < FEWEST_BLOCKS * BLOCK_TROOPS) {
        return;
    }
    list_batches(sim);
    int shares = engine_shares(sim, engine->roster.count, 1);
    if (engine->roster.count > 0 && shares > engine->sorting_room_count) {
        free(engine->sorting_rooms);
        engine->sorting_rooms = malloc((size_t)shares * sizeof(SortingRoom));
        engine->sorting_room_count = engine->sorting_rooms ? shares : 0;
    }
    if (engine->sorting_rooms) {
        engine_share(sim, sort_batches, NULL, engine->roster.count, shares);
    }
}
