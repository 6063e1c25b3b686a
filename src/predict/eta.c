#include "predict/eta.h"

/* The squad has no scouts if none are needed. */
static int32_t eta_by(Squad *squad, const Journey *journey) {
    int32_t arrives = squad->count > 0 ? squad_finish(squad) : SQUAD_GAVE_UP;
    if (arrives == SQUAD_STUCK || journey->ticks == NEVER) {
        return NEVER;
    }
    return arrives == SQUAD_GAVE_UP
               ? journey_beats(journey)
               : (arrives - journey->stops[0].tick + SPEND_RADIUS + TICKS_PER_BEAT / 2) /
                     TICKS_PER_BEAT;
}

int32_t eta_of_group(const Sim *sim, const Group *group) {
    Journey journey = journey_in(sim, group->at, group->to, sim->tick);
    Squad squad;
    squad_begin(&squad, sim, sim->tick);
    if (journey_is_gated(&journey, &sim->terrain)) {
        squad_add_leg(&squad, sim, group->to, true);
        squad_enlist(&squad, sim, group, FEW_SCOUTS);
    }
    return eta_by(&squad, &journey);
}

int32_t eta_of_garrison(Pilot *pilot, const Journey *journey, const StarSetup *star) {
    Squad squad = {pilot, .tick = journey->stops[0].tick,
                   .legs = {{star->at, star->orbit, DUTY_SPEND}}, .leg_count = 1};
    if (pilot && journey_is_gated(journey, routes_terrain(pilot_routes(pilot)))) {
        squad_muster(&squad, journey->stops[0].at, FEW_SCOUTS);
    }
    return eta_by(&squad, journey);
}
