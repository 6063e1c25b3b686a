#include "predict/sortie.h"

#include <stddef.h>

enum { CORNER_CUT = TURN_REACH - TICKS_PER_BEAT * UNIT / 2 };

Point sortie_start(const Sim *sim, const Sortie *sortie) {
    const Star *star = sortie->star == NO_STAR ? NULL : &sim->stars[sortie->star];
    return star ? orbit_place(star->orbit, star->home, sortie->leaves) : sortie->group.at;
}

/* Joins the journeys from each turn of the path to the next. */
Journey sortie_journey(const Sim *sim, const Sortie *sortie) {
    const Path *path = &sortie->path;
    Place to = sortie->to;
    Journey whole = {.stop_count = 1,
                     .stops = {{sortie_start(sim, sortie), sortie->leaves, false}}};
    for (int32_t turn = 0; turn <= path->count; turn++) {
        Stop start = whole.stops[whole.stop_count - 1];
        bool last = turn == path->count;
        Journey leg =
            journey_in(sim, start.at, last ? to : place_point(path->turns[turn]), start.tick);
        if (leg.ticks == NEVER) {
            whole.ticks = NEVER;
            return whole;
        }
        int32_t end = start.tick + max_i32(leg.ticks - (last ? 0 : CORNER_CUT / UNIT), 0);
        for (int32_t i = 1; i < leg.stop_count && leg.stops[i].tick < end; i++) {
            journey_add_stop(&whole, leg.stops[i]);
        }
        const Star *star = last && to.star != NO_STAR ? &sim->stars[to.star] : NULL;
        Point at = star ? orbit_place(star->orbit, star->home, end) : journey_place(&leg, end);
        journey_add_stop(&whole, (Stop){at, end, false});
        whole.waited += leg.waited;
        whole.ticks = end - sortie->leaves;
    }
    return whole;
}
