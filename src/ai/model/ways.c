#include "ai/model/ways.h"

#include <stdlib.h>

#include "base/memory.h"
#include "predict/burn.h"

enum {
    SQUARE = 32 * UNIT, /* its middle is never across a wall from a troop in it */
    KNOWN_WAYS = 1 << 16,
    MOST_GATES = 3,     /* that count on one way */
    CLOUD_TICKS = 36,   /* from the middle of a swarm to the rear of most of it */
};

typedef struct Crossing {
    int16_t wall, ticks;
} Crossing;

typedef struct KnownWay {
    uint64_t key; /* 0 if unused */
    Point bend;   /* from the middle of the straight line to that of the way */
    int16_t detour;
    uint8_t toll, gate_count;
    Crossing gates[MOST_GATES];
} KnownWay;

struct Ways {
    KnownWay *known; /* made when first needed */
};

Ways *ways_create(void) {
    return memory_new(1, sizeof(Ways));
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

static void note_gates(KnownWay *way, const Terrain *terrain, Segment leg, int32_t flown) {
    for (int32_t i = 0; i < terrain->wall_count && way->gate_count < MOST_GATES; i++) {
        const Wall *wall = &terrain->walls[i];
        Segment line = {wall->ends[0], wall->ends[1]};
        if (!wall_is_gate(wall) || !segments_meet(leg, line)) {
            continue;
        }
        Point across = point_minus(line.to, line.from);
        int64_t whole = point_cross(point_minus(leg.to, leg.from), across);
        int64_t part = point_cross(point_minus(line.from, leg.from), across);
        int32_t ticks = flown + (whole ? (int32_t)(ticks_apart(leg.from, leg.to) * part / whole) : 0);
        int32_t place = way->gate_count++;
        for (; place > 0 && way->gates[place - 1].ticks > ticks; place--) {
            way->gates[place] = way->gates[place - 1];
        }
        way->gates[place] = (Crossing){(int16_t)i, (int16_t)min_i32(ticks, FAR)};
    }
}

static KnownWay measure(const Sim *sim, Point from, Point to) {
    Journey journey = journey_in(sim, from, place_point(to), 0);
    if (journey.ticks == NEVER) {
        return (KnownWay){.detour = FAR};
    }
    /* The waits are taken out, since they depend on the moment. */
    KnownWay way = {0};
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
    way.bend = point_minus(journey_place(&journey, flown / 2), halfway(from, to));
    return way;
}

static const KnownWay *look_up(Ways *ways, const Sim *sim, Point from, Point to) {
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
    KnownWay *way = &ways->known[key * HASH_STRIDE >> 48];
    if (way->key != key) {
        *way = measure(sim, from, to);
        way->key = key;
    }
    return way;
}

Way way_between(Ways *ways, const Sim *sim, Point from, Point to) {
    Way way = {ticks_apart(from, to), 0, halfway(from, to)};
    if (ways_are_plain(&sim->terrain)) {
        return way;
    }
    const KnownWay *known = look_up(ways, sim, from, to);
    int32_t waited = 0;
    for (int32_t i = 0; i < known->gate_count; i++) {
        const Wall *gate = &sim->terrain.walls[known->gates[i].wall];
        int32_t comes = sim->tick + known->gates[i].ticks + waited;
        int32_t stopped = wall_is_shut(gate, comes) ? comes : comes + CLOUD_TICKS;
        if (wall_is_shut(gate, stopped)) {
            waited = min_i32(waited + gate_next_change(gate, stopped) - comes + WALL_RADIUS, FAR);
        }
    }
    return (Way){clamp_i32(way.ticks + known->detour + waited, 0, FAR), known->toll,
                 point_plus(way.middle, known->bend)};
}
