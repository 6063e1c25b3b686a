/* The reference's shortest ways. Each turn on a route adds one step of 1/UNIT to its length. */
#include "sim/reference_sky.h"

#include <stdlib.h>

#include "base/memory.h"

enum { NO_WAY = 1 << 30 };

static bool is_in_world(Point at) {
    return abs(at.x) <= 4000 * UNIT && abs(at.y) <= 4000 * UNIT;
}

static void add_waypoint(ReferenceSky *sky, Waypoint waypoint) {
    sky->waypoints = memory_reserve(sky->waypoints, &sky->waypoint_capacity,
                                    sky->waypoint_count + 1, sizeof waypoint);
    sky->waypoints[sky->waypoint_count++] = waypoint;
}

static void add_corner(ReferenceSky *sky, Point end, Point at) {
    Waypoint corner = {.at = at, .end = end, .room = 400 * UNIT};
    bool usable = is_in_world(at);
    for (int i = 0; i < sky->waypoint_count; i++) {
        usable &= !point_equals(sky->waypoints[i].at, at);
    }
    for (int i = 0; i < sky->body_count; i++) {
        const Body *body = &sky->bodies[i];
        int room = point_distance(end, reference_foot(body->line, end));
        if (body->kind == BODY_WALL && room >= 52 * UNIT) {
            corner.room = min_i32(corner.room, room);
        }
        usable &=
            body->kind == BODY_GATE || point_distance(at, reference_foot(body->line, at)) >= UNIT;
    }
    if (usable) {
        add_waypoint(sky, corner);
    }
}

static void add_waypoints(ReferenceSky *sky) {
    for (int i = 0; i < sky->body_count && sky->bodies[i].kind == BODY_WALL; i++) {
        Segment line = sky->bodies[i].line;
        Point out = point_resized(point_minus(line.from, line.to), 3 * UNIT);
        Point left = point_plus(out, point_left(out)), right = point_minus(out, point_left(out));
        add_corner(sky, line.from, point_plus(line.from, left));
        add_corner(sky, line.from, point_plus(line.from, right));
        add_corner(sky, line.to, point_minus(line.to, left));
        add_corner(sky, line.to, point_minus(line.to, right));
    }
    for (int i = 0; i < sky->terrain.wormhole_count; i++) {
        const Point *mouths = sky->terrain.wormholes[i].mouths;
        if (!reference_body_at(sky, mouths[0], EVERY_GATE_OPEN) &&
            !reference_body_at(sky, mouths[1], EVERY_GATE_OPEN)) {
            int first = sky->waypoint_count;
            add_waypoint(sky, (Waypoint){mouths[0], mouths[0], 0, true, first + 1});
            add_waypoint(sky, (Waypoint){mouths[1], mouths[1], 0, true, first});
        }
    }
}

/* A route leaves a corner sideways, and not straight toward the wall's end or away from it. */
static bool may_leave(const Waypoint *waypoint, Point toward) {
    Point out = point_minus(waypoint->at, waypoint->end);
    Point way = point_minus(toward, waypoint->at);
    return waypoint->is_mouth || llabs(point_dot(out, way)) <= 2 * llabs(point_cross(out, way));
}

static void join_waypoints(ReferenceSky *sky) {
    int count = sky->waypoint_count;
    sky->joined = memory_new(count * count + 1, sizeof(bool));
    for (int i = 0; i < count * count; i++) {
        const Waypoint *a = &sky->waypoints[i / count], *b = &sky->waypoints[i % count];
        sky->joined[i] =
            may_leave(a, b->at) && may_leave(b, a->at) && reference_sees(sky, a->at, b->at);
    }
}

/* The way from a waypoint to the target. */
typedef struct Remainder {
    int length;
    bool jumps; /* it starts through this mouth */
    bool settled;
} Remainder;

static int nearest_unsettled(const Remainder *rest, int count) {
    int nearest = -1;
    for (int i = 0; i < count; i++) {
        if (!rest[i].settled && rest[i].length < (nearest < 0 ? NO_WAY : rest[nearest].length)) {
            nearest = i;
        }
    }
    return nearest;
}

static void shorten(Remainder *rest, int length, bool jumps) {
    if (length < rest->length) {
        *rest = (Remainder){length, jumps, false};
    }
}

static Remainder *remainders(const ReferenceSky *sky, Point target) {
    int count = sky->waypoint_count;
    Remainder *rest = memory_new(count + 1, sizeof *rest);
    for (int i = 0; i < count; i++) {
        Point at = sky->waypoints[i].at;
        rest[i].length = reference_sees(sky, at, target) ? point_distance(at, target) : NO_WAY;
    }
    for (int next; (next = nearest_unsettled(rest, count)) >= 0;) {
        const Waypoint *via = &sky->waypoints[next];
        rest[next].settled = true;
        if (via->is_mouth) {
            shorten(&rest[via->other], rest[next].length + 1, true);
        }
        for (int i = 0; i < count; i++) {
            if (!rest[i].settled && sky->joined[next * count + i]) {
                int leg = point_distance(sky->waypoints[i].at, via->at);
                shorten(&rest[i], rest[next].length + leg + 1, false);
            }
        }
    }
    return rest;
}

/* Of two waypoints that are as good the later is taken, but a straight way beats both. */
bool reference_route(const ReferenceSky *sky, Point from, Point target, const Waypoint **first) {
    bool in_sight = reference_sees(sky, from, target);
    *first = NULL;
    if (in_sight && sky->terrain.wormhole_count == 0) {
        return true;
    }
    Remainder *rest = remainders(sky, target);
    int longest = in_sight ? point_distance(from, target) - 1 : NO_WAY - 1;
    for (int i = 0; i < sky->waypoint_count; i++) {
        const Waypoint *via = &sky->waypoints[i];
        int length = point_distance(from, via->at) + rest[i].length;
        bool turns = via->is_mouth ? rest[i].jumps : !point_equals(from, via->at);
        if (turns && length <= longest && reference_sees(sky, from, via->at)) {
            longest = length;
            *first = via;
        }
    }
    free(rest);
    return in_sight || *first;
}

static bool is_reachable(const ReferenceSky *sky, Point at) {
    const Waypoint *first;
    return is_in_world(at) && !reference_body_at(sky, at, EVERY_GATE_OPEN) &&
           reference_route(sky, at, sky->mainland, &first);
}

/* Tries a side every 8 units or less, and keeps each run of places that troops can reach. */
static void add_shore(ReferenceSky *sky, Point from, Point to) {
    int steps = point_distance(from, to) / (8 * UNIT) + 1;
    bool running = false;
    for (int step = 0; step <= steps; step++) {
        Point at = point_plus(from, point_scaled(point_minus(to, from), step, steps));
        bool reachable = is_reachable(sky, at);
        if (reachable && !running) {
            sky->shore = memory_reserve(sky->shore, &sky->shore_capacity, sky->shore_count + 1,
                                        sizeof(Segment));
            sky->shore[sky->shore_count++].from = at;
        }
        if (reachable) {
            sky->shore[sky->shore_count - 1].to = at;
        }
        running = reachable;
    }
}

/* The shore is an octagon that is stretched along the wall, 26 units from its line. */
static void surround(ReferenceSky *sky, Segment wall) {
    static const Point fifths[] = {{2, -5}, {5, -2}, {5, 2}, {2, 5}}; /* outward, and to the left */
    Point out = point_resized(point_minus(wall.from, wall.to), 26 * UNIT);
    Point corners[8];
    for (int i = 0; i < 4; i++) {
        Point offset = point_plus(point_scaled(out, fifths[i].x, 5),
                                  point_scaled(point_left(out), fifths[i].y, 5));
        corners[i] = point_plus(wall.from, offset);
        corners[i + 4] = point_minus(wall.to, offset);
    }
    for (int i = 0; i < 8; i++) {
        add_shore(sky, corners[i], corners[(i + 1) % 8]);
    }
}

Point reference_reachable(const ReferenceSky *sky, Point at) {
    if (is_reachable(sky, at)) {
        return at;
    }
    Point nearest = sky->mainland;
    for (int i = 0; i < sky->shore_count; i++) {
        Point foot = reference_foot(sky->shore[i], at);
        if (point_distance_squared(at, foot) < point_distance_squared(at, nearest)) {
            nearest = foot;
        }
    }
    return nearest;
}

ReferenceSky *reference_sky_create(Terrain terrain, Point mainland) {
    ReferenceSky *sky = memory_new(1, sizeof *sky);
    *sky = (ReferenceSky){.terrain = terrain, .mainland = mainland};
    reference_raise_bodies(sky);
    add_waypoints(sky);
    join_waypoints(sky);
    for (int i = 0; i < sky->body_count && sky->bodies[i].kind == BODY_WALL; i++) {
        surround(sky, sky->bodies[i].line);
    }
    return sky;
}

void reference_sky_destroy(ReferenceSky *sky) {
    if (sky) {
        free(sky->bodies);
        free(sky->waypoints);
        free(sky->joined);
        free(sky->shore);
        free(sky);
    }
}
