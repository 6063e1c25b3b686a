#include "ai/model/ways.h"

#include <stdlib.h>

#include "base/memory.h"
#include "predict/burn.h"

enum {
    SQUARE = 32 * UNIT, /* its middle is never across a wall from a troop in it */
    KNOWN_WAYS = 1 << 16,
    MOST_GATES = 3, /* that count on one way */
    MOST_NOVAS = 3,
    CLOUD_TICKS = 36,    /* from the middle of a swarm to the rear of most of it */
    NOVA_CLEARANCE = 55, /* units */
    GATE_CLEARANCE = 60,
    HARMLESS = 8,   /* percent: a nova that kills no more is not waited for */
    NARROWEST = 30, /* ticks: there is always this long in which to set out */
    DELAYS = 6,     /* tries at finding a moment that suits every nova */
    STRIDE = 12,    /* ticks between looks for a nova along a way */
};

typedef struct Crossing {
    int16_t wall, ticks;
} Crossing;

/* The ticks of a flight that are in a nova's circle. */
typedef struct Exposure {
    int16_t nova, from, until;
} Exposure;

typedef struct KnownTrip {
    uint64_t key; /* 0 if unused */
    Point bend;   /* from the middle of the straight line to that of the way */
    int16_t detour;
    uint8_t toll, gate_count, nova_count;
    Crossing gates[MOST_GATES];
    Exposure novas[MOST_NOVAS];
} KnownTrip;

struct Ways {
    KnownTrip *known; /* made when first needed */
    bool go_round;
};

Ways *ways_create(bool go_round) {
    Ways *ways = memory_new(1, sizeof *ways);
    ways->go_round = go_round;
    return ways;
}

void ways_destroy(Ways *ways) {
    free(ways->known);
    free(ways);
}

static Point square_middle(Point at) {
    return (Point){(at.x & -SQUARE) + SQUARE / 2, (at.y & -SQUARE) + SQUARE / 2};
}

static Point halfway(Point a, Point b) {
    return point_scaled(point_plus(a, b), 1, 2);
}

static void note_gates(KnownTrip *way, const Terrain *terrain, Segment leg, int32_t flown) {
    for (int32_t i = 0; i < terrain->wall_count && way->gate_count < MOST_GATES; i++) {
        const Wall *wall = &terrain->walls[i];
        Segment line = {wall->ends[0], wall->ends[1]};
        if (!wall_is_gate(wall) || !segments_meet(leg, line)) {
            continue;
        }
        Point across = point_minus(line.to, line.from);
        int64_t whole = point_cross(point_minus(leg.to, leg.from), across);
        int64_t part = point_cross(point_minus(line.from, leg.from), across);
        int32_t ticks =
            flown + (whole ? (int32_t)(ticks_apart(leg.from, leg.to) * part / whole) : 0);
        int32_t place = way->gate_count++;
        for (; place > 0 && way->gates[place - 1].ticks > ticks; place--) {
            way->gates[place] = way->gates[place - 1];
        }
        way->gates[place] = (Crossing){(int16_t)i, (int16_t)min_i32(ticks, FAR)};
    }
}

static bool touches(const Nova *nova, Point at) {
    return point_within(nova->at, at, nova->radius + NOVA_CLEARANCE * UNIT);
}

bool ways_are_clear(const Terrain *terrain, Point at) {
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        if (touches(&terrain->novas[i], at)) {
            return false;
        }
    }
    return true;
}

/* One that fires too often to be slipped through is left to the toll. */
static void note_novas(KnownTrip *way, const Terrain *terrain, const Journey *journey,
                       int32_t ticks) {
    for (int32_t i = 0; i < terrain->nova_count && way->nova_count < MOST_NOVAS; i++) {
        const Nova *nova = &terrain->novas[i];
        if (nova->kills <= HARMLESS ||
            journey_distance(journey, nova->at) > nova->radius + NOVA_CLEARANCE * UNIT) {
            continue;
        }
        int32_t from = FAR, until = 0;
        for (int32_t tick = 0; tick <= min_i32(ticks, FAR); tick += STRIDE) {
            if (touches(nova, journey_place(journey, tick))) {
                from = min_i32(from, tick);
                until = tick + STRIDE;
            }
        }
        int32_t excess = max_i32(0, until - from + NARROWEST - nova->every * TICKS_PER_BEAT);
        if (from < until && excess < 3 * NOVA_CLEARANCE) {
            way->novas[way->nova_count++] =
                (Exposure){(int16_t)i, (int16_t)(from + excess / 2), (int16_t)(until - excess / 2)};
        }
    }
}

static KnownTrip measure(const Sim *sim, Point from, Point to) {
    Journey journey = journey_in(sim, from, place_point(to), 0);
    if (journey.ticks == NEVER) {
        return (KnownTrip){.detour = FAR};
    }
    /* The waits are taken out, since they depend on the moment. */
    KnownTrip way = {0};
    int32_t flown = 0;
    for (Stop *stop = journey.stops + 1; stop < journey.stops + journey.stop_count; stop++) {
        if (!stop->jumped) {
            note_gates(&way, &sim->terrain, (Segment){stop[-1].at, stop->at}, flown);
            flown += ticks_apart(stop[-1].at, stop->at) - 2;
        }
        stop->tick = flown;
    }
    way.detour = (int16_t)min_i32(flown + 2 - ticks_apart(from, to), FAR);
    way.toll = (uint8_t)burn_least_percent(&sim->terrain, &journey);
    note_novas(&way, &sim->terrain, &journey, flown);
    way.bend = point_minus(journey_place(&journey, flown / 2), halfway(from, to));
    return way;
}

static const KnownTrip *look_up(Ways *ways, const Sim *sim, Point from, Point to) {
    from = square_middle(from);
    to = square_middle(to);
    uint64_t key = 1;
    const int32_t parts[] = {from.x, from.y, to.x, to.y};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        key = key << 12 | (uint64_t)((parts[i] - SQUARE / 2) / SQUARE & 0xFFF);
    }
    if (!ways->known) {
        ways->known = memory_new(KNOWN_WAYS, sizeof *ways->known);
    }
    KnownTrip *way = &ways->known[key * HASH_STRIDE >> 48];
    if (way->key != key) {
        *way = measure(sim, from, to);
        way->key = key;
    }
    return way;
}

/* The ticks spent at gates, by one that sets out at `tick`, before it has flown so many. */
static int32_t gate_waits(const KnownTrip *way, const Terrain *terrain, int32_t tick, int32_t flown,
                          const Wall **blocker) {
    int32_t waited = 0;
    for (int32_t i = 0; i < way->gate_count && way->gates[i].ticks <= flown; i++) {
        const Wall *gate = &terrain->walls[way->gates[i].wall];
        int32_t comes = tick + way->gates[i].ticks + waited;
        int32_t stopped = wall_is_shut(gate, comes) ? comes : comes + CLOUD_TICKS;
        if (wall_is_shut(gate, stopped)) {
            if (blocker && waited == 0) {
                *blocker = gate;
            }
            waited = min_i32(waited + gate_next_change(gate, stopped) - comes + WALL_RADIUS, FAR);
        }
    }
    return waited;
}

/* The ticks by which one that sets out at `tick` should be later, to miss a firing. */
static int32_t nova_wait(const KnownTrip *way, const Terrain *terrain, int32_t tick) {
    for (const Exposure *exposure = way->novas; exposure < way->novas + way->nova_count;
         exposure++) {
        int32_t from = tick + exposure->from + gate_waits(way, terrain, tick, exposure->from, NULL);
        int32_t fires = nova_next_firing(&terrain->novas[exposure->nova], from);
        if (fires <=
            tick + exposure->until + gate_waits(way, terrain, tick, exposure->until, NULL)) {
            return min_i32(FAR,
                           (fires - from + TICKS_PER_BEAT - 1) / TICKS_PER_BEAT * TICKS_PER_BEAT);
        }
    }
    return 0;
}

/* The way that troops take by themselves. `blocker` is the first gate that stops them. */
static Trip timed_trip(Ways *ways, const Sim *sim, Segment line, int32_t tick,
                       const Wall **blocker) {
    Trip way = {.ticks = ticks_apart(line.from, line.to), .middle = halfway(line.from, line.to)};
    if (ways_are_plain(&sim->terrain)) {
        return way;
    }
    const KnownTrip *known = look_up(ways, sim, line.from, line.to);
    int32_t wait = 0;
    if (tick != ANY_TICK) {
        for (int i = 0; i < DELAYS && (wait = nova_wait(known, &sim->terrain, tick + way.delay));
             i++) {
            way.delay += wait;
        }
        way.ticks += way.delay + gate_waits(known, &sim->terrain, tick + way.delay, FAR, blocker);
    }
    way.ticks = clamp_i32(way.ticks + known->detour, 0, FAR);
    way.toll = wait ? 100 : known->toll;
    way.middle = point_plus(way.middle, known->bend);
    return way;
}

Trip way_between(Ways *ways, const Sim *sim, Point from, Point to, int32_t tick) {
    const Wall *gate = NULL;
    Trip best = timed_trip(ways, sim, (Segment){from, to}, tick, &gate);
    for (int end = 0; end < 2 && gate && ways->go_round; end++) {
        Point outward = point_minus(gate->ends[end], gate->ends[!end]);
        Point corner = point_plus(gate->ends[end], point_resized(outward, GATE_CLEARANCE * UNIT));
        if (ticks_apart(from, corner) + ticks_apart(corner, to) + TICKS_PER_BEAT >= best.ticks) {
            continue;
        }
        Trip first = timed_trip(ways, sim, (Segment){from, corner}, tick, NULL);
        Trip rest = timed_trip(ways, sim, (Segment){corner, to}, tick + first.ticks, NULL);
        if (first.ticks + rest.ticks + TICKS_PER_BEAT < best.ticks &&
            first.delay + rest.delay == 0 && first.toll + rest.toll <= best.toll) {
            best = (Trip){first.ticks + rest.ticks, 0, best.toll, best.middle, true, corner};
        }
    }
    return best;
}
