#include "sim/collide/picking.h"

#include <string.h>

#include "sim/collide/broad_phase.h"

/* Loops that store to scattered places take this many troops at a time, and load for all of them
 * first. Many processors hold up a load until they know where every earlier store goes. */
enum { BATCH = 8 };

static bool any_troop_in(const Block *block, const uint8_t *table) {
    if (!broad_phase_box_may_hit(table, block->box)) {
        return false;
    }
    const Address *addresses = block->troops->address;
    const uint8_t *flags = table + GRID_MARGIN;
    int32_t i = 0;
    unsigned any = 0;
    for (; !any && i + 16 <= block->count; i += 16) {
#pragma GCC unroll 16
        for (int lane = 0; lane < 16; lane++) {
            any |= flags[(uint16_t)addresses[i + lane]];
        }
    }
    for (; !any && i < block->count; i++) {
        any |= flags[(uint16_t)addresses[i]];
    }
    return any;
}

static void pick(const Engine *engine, int32_t faction, Block *block) {
    const Grid *grid = engine->grid;
    block->picked = 0;
    block->shuffled = false;
    if (grid->contest_count > 0 && broad_phase_box_may_hit(grid->contested, block->box)) {
        engine->kernels->pick(block, grid->contest_in + GRID_MARGIN, faction - 1);
    }
}

static void count_cells(const Block *block, int32_t *counts) {
    const uint32_t *cells = block->troops->cell;
    const uint32_t *end = cells + block->picked;
    for (; end - cells >= BATCH; cells += BATCH) {
        uint32_t cell[BATCH];
#pragma GCC unroll 8
        for (int i = 0; i < BATCH; i++) {
            cell[i] = cells[i];
        }
#pragma GCC unroll 8
        for (int i = 0; i < BATCH; i++) {
            counts[cell[i]]++;
        }
    }
    for (; cells < end; cells++) {
        counts[*cells]++;
    }
}

int64_t picking_count(Sim *sim, Share share) {
    const Engine *engine = sim->engine;
    const Grid *grid = engine->grid;
    int32_t *counts = grid->counts[share.index];
    int64_t work = 0;
    for (int32_t index = share.first; index < share.end; index++) {
        int32_t faction = 0;
        Block *block = engine_block(engine, index, &faction);
        block->picked = 0;
        block->shuffled = false;
        if (grid->surveying) {
            block->watched = any_troop_in(block, grid->watched);
        }
        if (!block->watched && !grid->watch_all) {
            continue;
        }
        /* Those that fell at a star or in a nova did so after the marking. */
        if (block->fallen > block->fallen_when_marked && grid->contest_count > 0) {
            engine->kernels->mark(block, &(Marking){NULL, grid->drift});
        }
        pick(engine, faction, block);
        count_cells(block, counts);
        work += block->count + 2 * block->picked;
    }
    return work;
}

static void fell(Sim *sim, int32_t faction, Block *block, int32_t *losses) {
    Columns *troops = block->troops;
    uint16_t losers[BLOCK_TROOPS];
    int32_t lost = 0;
#pragma GCC unroll 4
    for (int32_t i = block->picked - 1; i >= 0; i--) {
        int32_t *left = &losses[troops->cell[i]];
        if (__builtin_expect(*left > 0, 0)) {
            --*left;
            losers[lost] = troops->picked[i];
            __builtin_prefetch(&troops->goal[losers[lost++]]);
        }
    }
    for (int32_t i = 0; i < lost; i++) {
        Goal *goal = &troops->goal[losers[i]];
        if (goal_duty(*goal) == DUTY_GARRISON) {
            __atomic_fetch_sub(&sim->stars[engine_star_of(sim, *goal)].garrison[faction], 1,
                               __ATOMIC_RELAXED);
        }
        *goal = GOAL_FALLEN;
    }
    block->fallen += lost;
}

int64_t picking_fell(Sim *sim, Share share) {
    int64_t fallen[FACTION_SLOTS] = {0};
    int64_t work = 0;
    for (int32_t index = share.end - 1; index >= share.first; index--) {
        int32_t faction = 0;
        if (index > share.first) {
            const Block *next = engine_block(sim->engine, index - 1, &faction);
            for (int32_t i = 0; i < next->picked; i += 16) {
                __builtin_prefetch(next->troops->cell + i);
            }
        }
        Block *block = engine_block(sim->engine, index, &faction);
        fallen[faction] -= block->fallen;
        fell(sim, faction, block, sim->engine->grid->counts[share.index]);
        fallen[faction] += block->fallen;
        work += block->picked;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        __atomic_fetch_sub(&sim->factions[faction].alive, fallen[faction], __ATOMIC_RELAXED);
        __atomic_fetch_add(&sim->factions[faction].fought, fallen[faction], __ATOMIC_RELAXED);
    }
    return work;
}

const Goal *picking_lures(const Engine *engine, int32_t faction, Block *block, Goal *lures) {
    const Grid *grid = engine->grid;
    if (block->shuffled && grid->contest_count > 0) {
        engine->kernels->mark(block, &(Marking){NULL, grid->last_drift});
        pick(engine, faction, block);
    }
    if (block->picked == 0 || grid->contest_count == 0) {
        return NULL;
    }
    const Columns *troops = block->troops;
    const Goal *by_tile = grid->lures;
    memset(lures, 0,
           (size_t)(block->count + TROOP_LANES - 1) / TROOP_LANES * TROOP_LANES * sizeof *lures);
    int32_t picked = block->picked;
    int32_t i = 0;
    for (; i + BATCH / 2 <= picked; i += BATCH / 2) {
        Goal lure[BATCH / 2];
        uint16_t troop[BATCH / 2];
#pragma GCC unroll 4
        for (int lane = 0; lane < BATCH / 2; lane++) {
            lure[lane] = by_tile[troops->cell[i + lane] / TILE_CELLS];
            troop[lane] = troops->picked[i + lane];
        }
#pragma GCC unroll 4
        for (int lane = 0; lane < BATCH / 2; lane++) {
            lures[troop[lane]] = lure[lane];
        }
    }
    for (; i < picked; i++) {
        lures[troops->picked[i]] = by_tile[troops->cell[i] / TILE_CELLS];
    }
    return lures;
}
