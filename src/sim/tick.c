/* One tick, phase by phase. Their order is a rule. */
#include "sim/sim.h"

#include <string.h>

#include "sim/army.h"
#include "sim/collide/broad_phase.h"
#include "sim/collide/collide.h"
#include "sim/ending.h"
#include "sim/landing.h"
#include "sim/production.h"

/* All three steps while the block is in the cache. */
static void move_block(Sim *sim, int32_t faction, Block *block, int worker) {
    const Engine *engine = sim->engine;
    if (block_needs_closing(block)) {
        engine->kernels->close_gaps(block);
    }
    engine->kernels->fly(block, engine_clock(sim), engine->grid->lures[faction - 1],
                         engine->grid->lure_drift);
    broad_phase_mark(sim, faction, block, worker);
}

/* Drops the last tick's events, and keeps those of the orders given since. */
static void turn_events(Sim *sim) {
    Engine *engine = sim->engine;
    engine->logged -= sim->event_count;
    memmove(engine->events, engine->events + sim->event_count,
            (size_t)engine->logged * sizeof(Event));
    sim->event_count = 0;
}

static bool start_beat(Sim *sim) {
    engine_enter(sim, PHASE_STARS);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        sim->factions[faction].orders_this_beat = 0;
    }
    return production_beat(sim);
}

static void move_troops(Sim *sim) {
    engine_enter(sim, PHASE_MOVE);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        army_repack(sim->engine, faction);
    }
    sim->engine->work.moved += sim_troops_alive(sim);
    broad_phase_begin(sim);
    engine_each_block(sim, move_block);
}

bool sim_tick(Sim *sim) {
    turn_events(sim);
    if (sim->outcome != OUTCOME_PLAYING) {
        return true;
    }
    sim->tick++;
    if (sim->tick % TICKS_PER_BEAT == 0 && !start_beat(sim)) {
        engine_enter(sim, PHASE_IDLE);
        return false;
    }
    move_troops(sim);
    engine_enter(sim, PHASE_STARS);
    landing_resolve(sim);
    collide_marked(sim);
    engine_enter(sim, PHASE_STARS);
    if (ending_judge(sim)) {
        /* Nobody may veer toward troops that have faded. */
        collide_afresh(sim);
    }
    int64_t alive = sim_troops_alive(sim);
    sim->troop_ticks += alive;
    sim->peak_troops = alive > sim->peak_troops ? alive : sim->peak_troops;
    sim->event_count = sim->engine->logged;
    engine_enter(sim, PHASE_IDLE);
    return true;
}
