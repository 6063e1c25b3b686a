#include "predict/swarm_flight.h"

#include <stddef.h>

enum { CORNER_CUT = TURN_REACH - TICKS_PER_BEAT * UNIT / 2 };

/* Joins the journeys from each turn of a path to the next. */
static Journey follow(const Sim *sim, Point from, const Path *path, Place to, int32_t tick) {
    Journey whole = {.stop_count = 1, .stops = {{from, tick, false}}};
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
        whole.ticks = end - tick;
    }
    return whole;
}

/* Widens the flight's bounds to hold a part of the cloud that makes another journey. */
static void include_part(SwarmFlight *flight, const Sim *sim, const Journey *part, int32_t tick) {
    int32_t lands = part->stops[0].tick + part->ticks;
    flight->earliest = min_i32(flight->earliest, lands);
    flight->latest = max_i32(flight->latest, lands);
    Burn burn = burn_on(&sim->terrain, part, tick), *all = &flight->burn;
    all->least_survive = min_i32(all->least_survive, burn.least_survive);
    all->most_survive = max_i32(all->most_survive, burn.most_survive);
    if (burn.nova != NO_NOVA && (all->nova == NO_NOVA || burn.tick < all->tick)) {
        all->nova = burn.nova;
        all->tick = burn.tick;
    }
}

SwarmFlight swarm_flight(const Sim *sim, Point from, int32_t radius, const Path *path, Place to,
                         int32_t tick) {
    SwarmFlight flight = {.journey = follow(sim, from, path, to, tick),
                          .earliest = NEVER,
                          .latest = NEVER,
                          .burn.nova = NO_NOVA};
    if (!swarm_flight_lands(&flight)) {
        return flight;
    }
    flight.earliest = flight.latest = tick + flight.journey.ticks;
    flight.burn = burn_on(&sim->terrain, &flight.journey, tick);
    int32_t spread = max_i32(radius / UNIT, CLOUD_TICKS);
    /* The front may slip through a gate at which the back must wait. */
    for (int side = -1; side <= 1 && sim->terrain.wall_count > 0; side += 2) {
        int32_t start = max_i32(tick + side * (spread + flight.journey.ticks / 10), 0);
        Journey part = follow(sim, from, path, to, start);
        if (part.ticks != NEVER && part.waited != flight.journey.waited) {
            include_part(&flight, sim, &part, tick);
        }
    }
    int32_t drift = flight.journey.ticks / (flight.journey.stop_count > 2 ? 10 : 24);
    spread += path->count * TICKS_PER_BEAT;
    flight.earliest = max_i32(flight.earliest - spread - SPEND_RADIUS - drift / 2, tick);
    flight.latest += spread + drift;
    return flight;
}
