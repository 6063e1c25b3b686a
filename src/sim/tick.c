/* One tick, phase by phase. Their order is a rule. */
#include "sim/sim.h"

#include <string.h>

#include "sim/collide/collide.h"
#include "sim/ending.h"
#include "sim/landing.h"
#include "sim/movement.h"
#include "sim/production.h"
#include "sim/terrain/novas.h"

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

static bool run_phases(Sim *sim) {
    if (sim->tick % TICKS_PER_BEAT == 0 && !start_beat(sim)) {
        return false;
    }
    engine_enter(sim, PHASE_MOVE);
    movement_run(sim);
    engine_enter(sim, PHASE_STARS);
    landing_resolve(sim);
    if (sim->tick % TICKS_PER_BEAT == 0) {
        novas_fire(sim);
    }
    if (!collide_run(sim)) {
        return false;
    }
    engine_enter(sim, PHASE_STARS);
    /* Nobody may veer toward troops that have faded. */
    return !ending_judge(sim) || collide_run(sim);
}

bool sim_tick(Sim *sim) {
    turn_events(sim);
    if (sim->outcome != OUTCOME_PLAYING) {
        return true;
    }
    sim->tick++;
    if (sim->engine->starved || !run_phases(sim) || sim->engine->starved) {
        engine_enter(sim, PHASE_IDLE);
        return false;
    }
    int64_t alive = sim_troops_alive(sim);
    sim->troop_ticks += alive;
    sim->peak_troops = alive > sim->peak_troops ? alive : sim->peak_troops;
    sim->event_count = sim->engine->logged;
    engine_enter(sim, PHASE_IDLE);
    return true;
}
