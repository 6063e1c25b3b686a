#include "sim/collide.h"

#include "sim/cancel.h"
#include "sim/contests.h"
#include "sim/veer.h"

/* The next block probably has about as many picked. */
static inline void fetch_cells_ahead(const Block *block) {
    for (int32_t i = 0; i < min_i32(block->picked, 256); i += 16) {
        __builtin_prefetch(block->ahead->cell + i);
    }
}

static void count_troops(Sim *sim, int32_t faction) {
    const Army *army = &sim->engine->armies[faction];
    uint32_t *counts = sim->engine->grid->counts[faction - 1];
    for (int32_t b = 0; b < army->block_count; b++) {
        const Block *block = &army->blocks[b];
        const uint32_t *cells = block->troops->cell;
        fetch_cells_ahead(block);
#pragma GCC unroll 4
        for (int32_t i = 0, picked = block->picked; i < picked; i++) {
            counts[cells[i]]++;
        }
    }
}

/* The oldest troops of a cell take its surviving places, which brings its count back to zero.
 * Returns how many found none. */
static int32_t find_losers(const Block *block, uint32_t *counts, uint16_t *losers) {
    const Columns *troops = block->troops;
    int32_t count = 0;
#pragma GCC unroll 4
    for (int32_t i = 0, picked = block->picked; i < picked; i++) {
        uint32_t *places = &counts[troops->cell[i]];
        if (*places > 0) {
            --*places;
        } else {
            losers[count++] = troops->picked[i];
            __builtin_prefetch(&troops->goal[troops->picked[i]]);
        }
    }
    return count;
}

static void remove_troops(Sim *sim, int32_t faction) {
    const Army *army = &sim->engine->armies[faction];
    uint16_t losers[BLOCK_TROOPS];
    int64_t fallen = 0;
    for (int32_t b = 0; b < army->block_count; b++) {
        Block *block = &army->blocks[b];
        fetch_cells_ahead(block);
        int32_t count = find_losers(block, sim->engine->grid->counts[faction - 1], losers);
        for (int32_t i = 0; i < count; i++) {
            Goal *goal = &block->troops->goal[losers[i]];
            if (goal_duty(*goal) == DUTY_GARRISON) {
                sim->stars[engine_star_of(sim, *goal)].garrison[faction]--;
            }
            *goal = GOAL_FALLEN;
        }
        block->fallen += count;
        fallen += count;
    }
    sim->factions[faction].alive -= fallen;
    sim->factions[faction].fought += fallen;
}

static int64_t picked_troops(const Engine *engine) {
    int64_t picked = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        for (int32_t b = 0; b < engine->armies[faction].block_count; b++) {
            picked += engine->armies[faction].blocks[b].picked;
        }
    }
    return picked;
}

void collide_marked(Sim *sim) {
    engine_enter(sim, PHASE_TILES);
    contests_find(sim);
    engine_each_block(sim, contests_pick);
    int64_t picked = picked_troops(sim->engine);
    sim->engine->work.counted += picked;
    if (picked == 0) {
        return;
    }
    engine_enter(sim, PHASE_COUNT);
    engine_each_faction(sim, count_troops, picked);
    engine_enter(sim, PHASE_CANCEL);
    cancel_counts(sim);

    engine_enter(sim, PHASE_REMOVE);
    engine_each_faction(sim, remove_troops, picked);
    engine_enter(sim, PHASE_VEER);
    veer_set_lures(sim);
}

void collide_afresh(Sim *sim) {
    engine_enter(sim, PHASE_MOVE);
    contests_begin(sim);
    engine_each_block(sim, contests_mark);
    collide_marked(sim);
}
