/* A garrison's flight depends on nothing but the tick, and keeps within a known disc. So its blocks
 * lag until something needs their places, and then fly several ticks in one pass. */
#pragma once

#include "sim/engine.h"

/* Whether a block must fly in this tick, though nothing needs it. They take turns. */
static inline bool garrison_is_due(const Engine *engine, const Block *block) {
    return (engine->flown + block->turn) % MOST_LAG == 0;
}

/* Where a star was, at most MOST_LAG ticks ago. */
Point garrison_star_at(const Sim *sim, int32_t star, int32_t tick);

/* Counts a block as up to date. The vigil must be flown before anything reads it. */
void garrison_begin_vigil(Vigil *vigil, const Sim *sim, const Run *run, Block *block,
                          const Block *ahead);

/* Brings any run's block up to date. `ahead` is the next to be worked on, or NULL. */
static inline void garrison_catch_up(const Sim *sim, const Run *run, Block *block,
                                     const Block *ahead) {
    block_sweep(block, sim->engine->kernels);
    if (run_is_garrison(run) && block->tick != sim->engine->flown) {
        Vigil vigil;
        garrison_begin_vigil(&vigil, sim, run, block, ahead);
        sim->engine->kernels->circle(&vigil, 1);
    }
}

/* What holds any run's block now, whether it lags or not. */
static inline Bounds garrison_bounds(const Sim *sim, const Run *run, const Block *block) {
    return run_is_garrison(run) ? bounds_around(sim->stars[run->star].at, GARRISON_RADIUS * UNIT)
                                : block->bounds;
}

/* Brings every block of the roster up to date. */
void garrison_catch_up_roster(const Sim *sim);
