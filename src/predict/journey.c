#include "predict/journey.h"

#include <stdlib.h>

#include "sim/engine.h"
#include "sim/terrain/steering.h"
#include "sim/terrain/terrain_state.h"

enum {
    MOST_LEGS = 4000,
    CHASE = 2 * TICKS_PER_BEAT * UNIT, /* how far to fly before looking again at a moving star */
    GATE_STANDOFF = (WALL_RADIUS + 12) * UNIT,
};

typedef struct Traveller {
    Routes *routes;
    Journey *journey;
    bool minds_novas;
    Point at;
    int64_t clock; /* in ticks times UNIT, so that a length is a time */
} Traveller;

static int32_t tick_of(int64_t clock) {
    return (int32_t)(clock / UNIT < 1 << 30 ? clock / UNIT : 1 << 30);
}

static void note_stop(Traveller *traveller, bool jumped) {
    Journey *journey = traveller->journey;
    if (journey->stop_count < MOST_STOPS) {
        journey->stops[journey->stop_count++] =
            (Stop){traveller->at, tick_of(traveller->clock), jumped};
    }
}

static void meet_novas(const Traveller *traveller, Point to, int64_t time) {
    const Terrain *terrain = routes_terrain(traveller->routes);
    Journey *journey = traveller->journey;
    Segment leg = {traveller->at, to};
    int32_t last = tick_of(traveller->clock + time);
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        const Nova *nova = &terrain->novas[i];
        if (!nova_covers(nova, segment_nearest(leg, nova->at))) {
            continue;
        }
        for (int32_t tick = nova_next_firing(nova, tick_of(traveller->clock));
             tick <= last && journey->survivors > 0; tick = nova_next_firing(nova, tick)) {
            Point flown = point_scaled(point_minus(to, leg.from),
                                       (int64_t)tick * UNIT - traveller->clock, time);
            if (!nova_covers(nova, point_plus(leg.from, flown))) {
                continue;
            }
            journey->survivors = journey->survivors * (100 - nova->kills) / 100;
            if (journey->nova == NO_NOVA || tick < journey->nova_tick) {
                journey->nova = i;
                journey->nova_tick = tick;
            }
        }
    }
}

static void pass_time(Traveller *traveller, Point to, int64_t time) {
    if (time <= 0) {
        return;
    }
    if (traveller->minds_novas) {
        meet_novas(traveller, to, time);
    }
    traveller->at = to;
    traveller->clock += time;
    note_stop(traveller, false);
}

/* The first gate across a leg beyond `*along` of it, which is moved on to there. */
static const Wall *next_gate(const Barriers *barriers, Segment leg, int32_t *along) {
    const Wall *first = NULL;
    int32_t after = *along;
    Point way = point_minus(leg.to, leg.from);
    for (int32_t i = barriers->screen_count; i < barriers->count; i++) {
        Segment line = barriers->all[i].line;
        Point across = point_minus(line.to, line.from);
        int64_t whole = point_cross(way, across) / UNIT;
        if (whole == 0 || !segments_meet(leg, line)) {
            continue;
        }
        int32_t here =
            (int32_t)(point_length(way) *
                      (point_cross(point_minus(line.from, leg.from), across) / UNIT) / whole);
        if (here > after && (!first || here < *along)) {
            first = barriers->all[i].gate;
            *along = here;
        }
    }
    return first;
}

/* Flies a straight leg, and waits at each gate that is shut when it would be half way through. */
static void fly_to(Traveller *traveller, Point to) {
    Segment leg = {traveller->at, to};
    Point way = point_minus(to, leg.from);
    int32_t flown = 0;
    int32_t along = 0;
    for (const Wall *gate = NULL;
         (gate = next_gate(routes_barriers(traveller->routes), leg, &along));) {
        int32_t crossing = tick_of(traveller->clock + along - flown);
        int32_t halt = max_i32(along - GATE_STANDOFF, flown);
        int32_t before = tick_of(traveller->clock + halt - flown);
        if (!wall_is_shut(gate, crossing) && !wall_is_shut(gate, before)) {
            continue;
        }
        pass_time(traveller, point_plus(leg.from, point_resized(way, halt)), halt - flown);
        flown = halt;
        int32_t opening = gate_next_change(gate, wall_is_shut(gate, before) ? before : crossing);
        traveller->journey->waited += opening - before;
        pass_time(traveller, traveller->at, (int64_t)opening * UNIT - traveller->clock);
    }
    pass_time(traveller, to, point_length(way) - flown);
}

/* Where the middle of a cloud passes a corner: out along the line that halves its turn. */
static Point passing_place(Turn turn) {
    return point_plus(turn.at, point_resized(point_minus(turn.onward, turn.at),
                                             steering_lane(turn.room) * 9 / 8));
}

static Journey plan(Routes *routes, Point from, Point home, Orbit orbit, int32_t tick,
                    bool minds_novas) {
    Journey journey = {.ticks = NEVER, .nova = NO_NOVA, .survivors = 1000};
    Traveller traveller = {routes, &journey, minds_novas, from, (int64_t)tick * UNIT};
    note_stop(&traveller, false);
    Point tight = from; /* the same place on the route that is pulled tight */
    for (int leg = 0; leg < MOST_LEGS && traveller.clock < ((int64_t)tick + NEVER / 2) * UNIT;
         leg++) {
        int32_t now = tick_of(traveller.clock);
        Turn turn = routes_turn(routes, tight, steering_target(orbit, home, now));
        if (turn.kind == TURN_LOST) {
            break;
        }
        if (turn.kind == TURN_CORNER) {
            fly_to(&traveller, passing_place(turn));
            tight = turn.onward;
        } else if (turn.kind == TURN_WORMHOLE) {
            /* It goes in at the rim, and comes out at the middle. */
            Point way = point_minus(turn.at, traveller.at);
            fly_to(&traveller,
                   point_plus(
                       traveller.at,
                       point_resized(way, max_i32(point_length(way) - MOUTH_RADIUS * UNIT, 0))));
            tight = traveller.at = turn.onward;
            note_stop(&traveller, true);
        } else {
            Point target = orbit_place(orbit, home, now + CHASE / UNIT / 2);
            if (orbit.beats == 0 || point_within(traveller.at, target, CHASE)) {
                fly_to(&traveller, target);
                journey.ticks = tick_of(traveller.clock) - tick;
                break;
            }
            fly_to(&traveller, point_plus(traveller.at,
                                          point_resized(point_minus(target, traveller.at), CHASE)));
            tight = traveller.at;
        }
    }
    return journey;
}

Journey journey_plan(Routes *routes, Point from, Point home, Orbit orbit, int32_t tick) {
    return plan(routes, from, home, orbit, tick, true);
}

Routes *sim_routes(const Sim *sim) {
    return sim->engine->terrain_state ? pilot_routes(sim->engine->terrain_state->pilots[0]) : NULL;
}

static Journey plan_in(const Sim *sim, Point from, Place to, int32_t tick, bool minds_novas) {
    Routes *routes = sim_routes(sim);
    /* The middle of a cloud that is rounding a wall may lie inside it. */
    if (barriers_holding(routes_barriers(routes), from, GATES_OPEN)) {
        from = routes_nearest(routes, from);
    }
    if (to.star == NO_STAR) {
        return plan(routes, from, routes_nearest(routes, to.at), (Orbit){0}, tick, minds_novas);
    }
    return plan(routes, from, sim->stars[to.star].home, sim->stars[to.star].orbit, tick,
                minds_novas);
}

static Point place_now(const Sim *sim, Place place) {
    return place.star == NO_STAR ? place.at : sim->stars[place.star].at;
}

int32_t travel_ticks(const Sim *sim, Point from, Place to, int32_t tick) {
    return sim_routes(sim) ? plan_in(sim, from, to, tick, false).ticks
                           : point_distance(from, place_now(sim, to)) / UNIT;
}

Journey journey_in(const Sim *sim, Point from, Place to, int32_t tick) {
    if (sim_routes(sim)) {
        return plan_in(sim, from, to, tick, true);
    }
    int32_t ticks = travel_ticks(sim, from, to, tick);
    return (Journey){.ticks = ticks,
                     .nova = NO_NOVA,
                     .survivors = 1000,
                     .stop_count = 2,
                     .stops = {{from, tick, false}, {place_now(sim, to), tick + ticks, false}}};
}
