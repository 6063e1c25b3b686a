#include "predict/journey.h"

#include "sim/engine.h"
#include "sim/terrain/steering.h"
#include "sim/terrain/terrain_state.h"

enum {
    MOST_LEGS = 4000,
    CHASE = 2 * TICKS_PER_BEAT * UNIT, /* how far to fly before looking again at a moving star */
    GATE_STANDOFF = (WALL_RADIUS + 12) * UNIT,
    GATE_REACH = 160 * UNIT, /* from a gate's line to the middle of a cloud that it can touch */
};

typedef struct Traveller {
    Routes *routes;
    Journey *journey;
    Point at;
    int64_t clock; /* in ticks times UNIT, so that a length is a time */
} Traveller;

static int32_t tick_of(int64_t clock) {
    return (int32_t)(clock / UNIT < 1 << 30 ? clock / UNIT : 1 << 30);
}

void journey_add_stop(Journey *journey, Stop stop) {
    journey->stop_count = min_i32(journey->stop_count + 1, MOST_STOPS);
    journey->stops[journey->stop_count - 1] = stop;
}

static void note_stop(Traveller *traveller, bool jumped) {
    journey_add_stop(traveller->journey, (Stop){traveller->at, tick_of(traveller->clock), jumped});
}

static void pass_time(Traveller *traveller, Point to, int64_t time) {
    if (time <= 0) {
        return;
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

static void travel(Journey *journey, Routes *routes, Point from, Point home, Orbit orbit,
                   int32_t tick) {
    Traveller traveller = {routes, journey, from, (int64_t)tick * UNIT};
    journey->ticks = NEVER;
    journey->waited = journey->stop_count = 0;
    note_stop(&traveller, false);
    if (!routes) {
        journey->ticks = point_distance(from, home) / UNIT;
        journey_add_stop(journey, (Stop){home, tick + journey->ticks, false});
        return;
    }
    const Terrain *terrain = routes_terrain(routes);
    bool open = terrain->wall_count == 0 && terrain->wormhole_count == 0;
    Point tight = from; /* the same place on the route that is pulled tight */
    for (int leg = 0; leg < MOST_LEGS && traveller.clock < ((int64_t)tick + NEVER / 2) * UNIT;
         leg++) {
        int32_t now = tick_of(traveller.clock);
        Turn turn = open ? (Turn){.kind = TURN_NONE}
                         : routes_turn(routes, tight, steering_target(orbit, home, now));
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
                journey->ticks = tick_of(traveller.clock) - tick;
                break;
            }
            fly_to(&traveller, point_plus(traveller.at,
                                          point_resized(point_minus(target, traveller.at), CHASE)));
            tight = traveller.at;
        }
    }
}

Journey journey_through(Routes *routes, Point from, Point home, Orbit orbit, int32_t tick) {
    Journey journey;
    travel(&journey, routes, from, home, orbit, tick);
    return journey;
}

Routes *sim_routes(const Sim *sim) {
    return sim->engine->terrain_state ? pilot_routes(sim->engine->terrain_state->pilots[0]) : NULL;
}

Journey journey_in(const Sim *sim, Point from, Place to, int32_t tick) {
    Routes *routes = sim_routes(sim);
    /* The middle of a cloud that is rounding a wall may lie inside it. */
    if (routes && barriers_holding(routes_barriers(routes), from, GATES_OPEN)) {
        from = routes_nearest(routes, from);
    }
    if (to.star != NO_STAR) {
        const Star *star = &sim->stars[to.star];
        return journey_through(routes, from, star->home, star->orbit, tick);
    }
    return journey_through(routes, from, routes ? routes_nearest(routes, to.at) : to.at, (Orbit){0},
                           tick);
}

Point journey_place(const Journey *journey, int32_t tick) {
    const Stop *stop = journey->stops;
    const Stop *last = stop + journey->stop_count - 1;
    while (stop < last && stop[1].tick <= tick) {
        stop++;
    }
    if (stop == last || tick <= stop->tick) {
        return stop->at;
    }
    return point_plus(stop->at, point_scaled(point_minus(stop[1].at, stop->at), tick - stop->tick,
                                             stop[1].tick - stop->tick));
}

/* The stretch that ends at a stop. A jump is only its end. */
static Segment stretch_to(const Journey *journey, const Stop *stop) {
    return (Segment){stop == journey->stops || stop->jumped ? stop->at : stop[-1].at, stop->at};
}

int32_t journey_distance(const Journey *journey, Point at) {
    int64_t least = INT64_MAX;
    for (const Stop *stop = journey->stops; stop < journey->stops + journey->stop_count; stop++) {
        int64_t squared =
            point_distance_squared(at, segment_nearest(stretch_to(journey, stop), at));
        least = squared < least ? squared : least;
    }
    return (int32_t)fixed_sqrt((uint64_t)least);
}

bool journey_is_gated(const Journey *journey, const Terrain *terrain) {
    for (int32_t n = 0; n < terrain->wall_count; n++) {
        const Wall *gate = &terrain->walls[n];
        Segment line = {gate->ends[0], gate->ends[1]};
        for (int32_t i = 0; i < journey->stop_count && wall_is_gate(gate); i++) {
            if (segments_within(line, stretch_to(journey, &journey->stops[i]), GATE_REACH)) {
                return true;
            }
        }
    }
    return false;
}
