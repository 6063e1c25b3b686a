#include "sim/collide/collide.h"

#include "sim/collide/annihilate.h"
#include "sim/collide/broad_phase.h"
#include "sim/collide/veer.h"

/* The next block probably has about as many picked. */
static inline void fetch_picks_ahead(const Block *block) {
    for (int32_t i = 0; i < min_i32(block->picked, 256); i += 16) {
        __builtin_prefetch(block->ahead->cell + i);
        __builtin_prefetch(block->ahead->picked + i);
    }
}

static void count_troops(Sim *sim, int32_t faction) {
    const Army *army = &sim->engine->armies[faction];
    uint32_t *counts = sim->engine->grid->counts[faction - 1];
    for (int32_t b = 0; b < army->block_count; b++) {
        const Block *block = &army->blocks[b];
        const uint32_t *cells = block->troops->cell;
        fetch_picks_ahead(block);
#pragma GCC unroll 4
        for (int32_t i = 0, picked = block->picked; i < picked; i++) {
            counts[cells[i]]++;
        }
    }
}

/* The oldest troops of a cell take its surviving places, which brings its count back to zero.
 * Those who find none are left as the block's picked. */
static void find_losers(Block *block, uint32_t *counts) {
    Columns *troops = block->troops;
    int32_t losers = 0;
#pragma GCC unroll 4
    for (int32_t i = 0, picked = block->picked; i < picked; i++) {
        uint32_t *places = &counts[troops->cell[i]];
        if (*places > 0) {
            --*places;
        } else {
            __builtin_prefetch(&troops->goal[troops->picked[i]]);
            troops->picked[losers++] = troops->picked[i];
        }
    }
    block->picked = losers;
}

static void fell_losers(Sim *sim, int32_t faction, Block *block) {
    for (int32_t i = 0, losers = block->picked; i < losers; i++) {
        Goal *goal = &block->troops->goal[block->troops->picked[i]];
        if (goal_duty(*goal) == DUTY_GARRISON) {
            sim->stars[engine_star_of(sim, *goal)].garrison[faction]--;
        }
        *goal = GOAL_FALLEN;
    }
    block->fallen += block->picked;
}

/* Felling runs a block behind finding, which gives the losers' goals time to come from memory. */
static void remove_troops(Sim *sim, int32_t faction) {
    const Army *army = &sim->engine->armies[faction];
    int64_t fallen = 0;
    for (int32_t b = 0; b <= army->block_count; b++) {
        if (b < army->block_count) {
            fetch_picks_ahead(&army->blocks[b]);
            find_losers(&army->blocks[b], sim->engine->grid->counts[faction - 1]);
        }
        if (b > 0) {
            fell_losers(sim, faction, &army->blocks[b - 1]);
            fallen += army->blocks[b - 1].picked;
        }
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
    broad_phase_find(sim);
    engine_each_block(sim, broad_phase_pick);
    int64_t picked = picked_troops(sim->engine);
    sim->engine->work.counted += picked;
    if (picked == 0) {
        return;
    }
    engine_enter(sim, PHASE_COUNT);
    engine_each_faction(sim, count_troops, picked);
    engine_enter(sim, PHASE_CANCEL);
    annihilate_counts(sim);

    engine_enter(sim, PHASE_REMOVE);
    engine_each_faction(sim, remove_troops, picked);
    engine_enter(sim, PHASE_VEER);
    veer_set_lures(sim);
}

void collide_afresh(Sim *sim) {
    engine_enter(sim, PHASE_MOVE);
    broad_phase_begin(sim);
    engine_each_block(sim, broad_phase_mark);
    collide_marked(sim);
}
