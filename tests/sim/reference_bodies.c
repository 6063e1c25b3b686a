/* The reference's orbits, walls and gates. */
#include "sim/reference_sky.h"

#include <stdlib.h>

#include "base/memory.h"

static const int64_t ONE = 1 << 30;

/* Seven terms of the series, for a share of a quarter turn. */
static int64_t sine(int64_t share) {
    static const int divisors[] = {13 * 12, 11 * 10, 9 * 8, 7 * 6, 5 * 4, 3 * 2};
    int64_t angle = share * 1686629713 / ONE;
    int64_t sum = ONE;
    for (int i = 0; i < COUNT_OF(divisors); i++) {
        sum = ONE - sum * (angle * angle / ONE) / ONE / divisors[i];
    }
    return sum * angle / ONE;
}

static int nearest_whole(int64_t scaled) {
    int size = (int)((llabs(scaled) + ONE / 2) / ONE);
    return scaled < 0 ? -size : size;
}

Point reference_orbit(Orbit orbit, Point home, int tick) {
    if (orbit.beats == 0) {
        return home;
    }
    int period = abs(orbit.beats) * 24;
    int phase = orbit.beats > 0 ? tick % period : (period - tick % period) % period;
    Point arm = point_minus(home, orbit.centre);
    for (; phase >= period / 4; phase -= period / 4) {
        arm = point_left(arm);
    }
    int64_t share = phase * ONE / (period / 4);
    Point turned = {nearest_whole(arm.x * sine(ONE - share) - arm.y * sine(share)),
                    nearest_whole(arm.x * sine(share) + arm.y * sine(ONE - share))};
    return point_plus(orbit.centre, turned);
}

Point reference_foot(Segment line, Point at) {
    Point way = point_minus(line.to, line.from);
    int64_t along = point_dot(point_minus(at, line.from), way);
    int64_t whole = point_dot(way, way);
    if (along <= 0) {
        return line.from;
    }
    if (along >= whole) {
        return line.to;
    }
    int coarseness = whole < (int64_t)1 << 36 ? 1 : 256;
    return point_plus(line.from, point_scaled(way, along / coarseness, whole / coarseness));
}

static int side_of(Segment line, Point at) {
    int64_t cross = point_cross(point_minus(line.to, line.from), point_minus(at, line.from));
    return (cross > 0) - (cross < 0);
}

static bool lies_on(Segment line, Point at) {
    return side_of(line, at) == 0 &&
           point_dot(point_minus(line.from, at), point_minus(line.to, at)) <= 0;
}

bool reference_cross(Segment a, Segment b) {
    return (side_of(a, b.from) * side_of(a, b.to) < 0 &&
            side_of(b, a.from) * side_of(b, a.to) < 0) ||
           lies_on(a, b.from) || lies_on(a, b.to) || lies_on(b, a.from) || lies_on(b, a.to);
}

static void add_body(ReferenceSky *sky, BodyKind kind, Segment line, const Wall *gate) {
    sky->bodies =
        memory_reserve(sky->bodies, &sky->body_capacity, sky->body_count + 1, sizeof(Body));
    sky->bodies[sky->body_count++] = (Body){kind, line, (kind == BODY_BAR ? 12 : 24) * UNIT, gate};
}

static void bar_the_edge(ReferenceSky *sky, Point end) {
    if (abs(end.x) > 3974 * UNIT) {
        add_body(sky, BODY_BAR, (Segment){end, {(end.x < 0 ? -4095 : 4095) * UNIT, end.y}}, NULL);
    }
    if (abs(end.y) > 3974 * UNIT) {
        add_body(sky, BODY_BAR, (Segment){end, {end.x, (end.y < 0 ? -4095 : 4095) * UNIT}}, NULL);
    }
}

static void bar_the_gap(ReferenceSky *sky, Segment a, Segment b) {
    const Point ends[] = {a.from, a.to, b.from, b.to};
    Segment gap = {0};
    int64_t least = INT64_MAX;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Point foot = reference_foot(i < 2 ? b : a, ends[i]);
        if (point_distance_squared(ends[i], foot) < least) {
            least = point_distance_squared(ends[i], foot);
            gap = (Segment){ends[i], foot};
        }
    }
    if (reference_cross(a, b) || point_distance(gap.from, gap.to) >= 52 * UNIT) {
        return;
    }
    if (point_distance(gap.from, gap.to) < UNIT / 2) {
        Point across = point_resized(point_left(point_minus(a.to, a.from)), UNIT / 2);
        gap = (Segment){point_minus(gap.from, across), point_plus(gap.from, across)};
    }
    add_body(sky, BODY_BAR, gap, NULL);
}

void reference_raise_bodies(ReferenceSky *sky) {
    const Wall *walls = sky->terrain.walls;
    for (int i = 0; i < sky->terrain.wall_count; i++) {
        if (!walls[i].open) {
            add_body(sky, BODY_WALL, (Segment){walls[i].ends[0], walls[i].ends[1]}, NULL);
        }
    }
    for (int i = 0, wall_count = sky->body_count; i < wall_count; i++) {
        bar_the_edge(sky, sky->bodies[i].line.from);
        bar_the_edge(sky, sky->bodies[i].line.to);
        for (int earlier = 0; earlier < i; earlier++) {
            bar_the_gap(sky, sky->bodies[i].line, sky->bodies[earlier].line);
        }
    }
    for (int i = 0; i < sky->terrain.wall_count; i++) {
        if (walls[i].open) {
            add_body(sky, BODY_GATE, (Segment){walls[i].ends[0], walls[i].ends[1]}, &walls[i]);
        }
    }
}

bool reference_touches(const Body *body, Point at, int margin) {
    return point_within(at, reference_foot(body->line, at), body->radius + margin);
}

bool reference_is_solid(const Body *body, int tick) {
    const Wall *gate = body->gate;
    return !gate || (tick != EVERY_GATE_OPEN &&
                     (tick / 24 + gate->shift) % (gate->open + gate->shut) >= gate->open);
}

const Body *reference_body_at(const ReferenceSky *sky, Point at, int tick) {
    for (int i = 0; i < sky->body_count; i++) {
        if (reference_is_solid(&sky->bodies[i], tick) &&
            reference_touches(&sky->bodies[i], at, 0)) {
            return &sky->bodies[i];
        }
    }
    return NULL;
}

/* Each line counts as half a unit longer at both ends. */
bool reference_sees(const ReferenceSky *sky, Point from, Point to) {
    for (int i = 0; i < sky->body_count; i++) {
        Segment line = sky->bodies[i].line;
        Point more = point_resized(point_minus(line.to, line.from), UNIT / 2);
        line = (Segment){point_minus(line.from, more), point_plus(line.to, more)};
        if (sky->bodies[i].kind != BODY_GATE && reference_cross((Segment){from, to}, line)) {
            return false;
        }
    }
    return true;
}
