#include "sim/collide.h"

#include "sim/cancel.h"
#include "sim/contests.h"
#include "sim/veer.h"

static inline uint32_t cell_of(const Columns *troops, uint16_t troop) {
    return (uint32_t)troops->tile[troop] * TILE_CELLS + troops->spot[troop];
}

static void count_troops(Sim *sim, int32_t faction) {
    const Army *army = &sim->engine->armies[faction];
    uint32_t *counts = sim->engine->grid->counts[faction - 1];
    for (int32_t b = 0; b < army->block_count; b++) {
        const Columns *troops = army->blocks[b].troops;
        for (int32_t i = 0, picked = army->blocks[b].picked; i < picked; i++) {
            counts[cell_of(troops, troops->picked[i])]++;
        }
    }
}

/* The oldest troops of a cell take its surviving places, which brings its count back to zero.
 * Those who find none are left in the picked list. */
static int32_t find_losers(Block *block, uint32_t *counts) {
    Columns *troops = block->troops;
    int32_t losers = 0;
    for (int32_t i = 0, picked = block->picked; i < picked; i++) {
        uint16_t troop = troops->picked[i];
        uint32_t *places = &counts[cell_of(troops, troop)];
        uint32_t lost = *places == 0;
        *places += lost - 1;
        troops->picked[losers] = troop;
        losers += (int32_t)lost;
    }
    return losers;
}

static void remove_troops(Sim *sim, int32_t faction) {
    const Army *army = &sim->engine->armies[faction];
    int64_t fallen = 0;
    for (int32_t b = 0; b < army->block_count; b++) {
        Block *block = &army->blocks[b];
        int32_t losers = find_losers(block, sim->engine->grid->counts[faction - 1]);
        for (int32_t i = 0; i < losers; i++) {
            Goal *goal = &block->troops->goal[block->troops->picked[i]];
            if (goal_duty(*goal) == DUTY_GARRISON) {
                sim->stars[engine_star_of(sim, *goal)].garrison[faction]--;
            }
            *goal = GOAL_FALLEN;
        }
        block->fallen += losers;
        fallen += losers;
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
