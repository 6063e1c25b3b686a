/* The reference's steering: where a troop heads on its route, and what stops or moves its step. */
#include "sim/reference_sky.h"

#include <stdlib.h>

Point reference_patch(Point at) {
    return (Point){((at.x >> 12) * 16 + 8) * UNIT, ((at.y >> 12) * 16 + 8) * UNIT};
}

/* How far from a wall's end a cloud's middle passes. */
static int lane_of(const Waypoint *corner) {
    return min_i32(corner->room / 2, 24 * UNIT + corner->room / 12);
}

/* 1 to pass a wall's end on its left, which is for one that is not left of the line of sight. */
static int side_for(Point sight, Point to_end) {
    return point_cross(sight, to_end) > 0 ? -1 : 1;
}

/* Along the tangent to the lane's circle, or from inside it, round and out. */
static Point heading_past(Point to_end, int lane, Point sight) {
    int64_t distance = max_i32(point_length(to_end), 1);
    int64_t forward = 2 * (distance - lane);
    if (distance > lane) {
        forward = fixed_sqrt((uint64_t)(distance * distance - (int64_t)lane * lane));
    }
    Point aside = point_scaled(point_left(to_end), side_for(sight, to_end) * lane, distance);
    return point_resized(point_plus(point_scaled(to_end, forward, distance), aside),
                         max_i32((int)forward, 128 * UNIT));
}

/* Whether a wall's end lies within its lane of the line of sight, and the heading passes it too
 * closely or on the wrong side. */
static bool is_grazed(const Waypoint *corner, Point from, Point sight, Point heading) {
    Point to_end = point_minus(corner->end, from);
    int64_t lane = lane_of(corner);
    return llabs(point_cross(sight, to_end)) < lane * max_i32(point_length(sight), 1) &&
           side_for(sight, to_end) * point_cross(to_end, heading) <
               lane * max_i32(point_length(heading), 1);
}

/* Up to three times, the heading bends round the nearest grazed end that is nearer than the last.
 * Ends that the turn's own wall joins do not count. */
static bool avoid_ends(const ReferenceSky *sky, Point from, const Waypoint *turn, Point turn_at,
                       Point sight, Point *heading) {
    int64_t length = max_i32(point_length(sight), 1);
    int64_t reach = length;
    for (int bends = 0; bends < 3; bends++) {
        const Waypoint *grazed = NULL;
        for (int i = 0; i < sky->waypoint_count; i++) {
            const Waypoint *corner = &sky->waypoints[i];
            int64_t ahead = point_dot(point_minus(corner->end, from), sight);
            bool joins = turn && !turn->is_mouth && point_within(corner->end, turn_at, 52 * UNIT);
            if (!corner->is_mouth && !joins && ahead > 0 && ahead / length < reach &&
                is_grazed(corner, from, sight, *heading)) {
                grazed = corner;
                reach = ahead / length;
            }
        }
        if (!grazed) {
            return bends > 0;
        }
        int lane = min_i32(lane_of(grazed), point_distance(grazed->end, turn_at));
        *heading = heading_past(point_minus(grazed->end, from), lane, sight);
    }
    return true;
}

Bearing reference_bearing(const ReferenceSky *sky, Point patch, Point target) {
    Bearing bearing = {.patch = patch, .target = target};
    const Waypoint *turn;
    if (!reference_route(sky, patch, target, &turn)) {
        return bearing;
    }
    Point sight = point_minus(turn ? turn->at : target, patch);
    Point heading = sight;
    if (turn && turn->is_mouth) {
        bearing.mouth = turn;
        heading = point_resized(sight, max_i32(point_length(sight), 128 * UNIT));
    } else if (turn) {
        heading = heading_past(point_minus(turn->end, patch), lane_of(turn), sight);
    }
    bool bent = avoid_ends(sky, patch, turn, turn ? turn->end : target, sight, &heading);
    bearing.detours = turn || bent;
    bearing.detour = (Point){clamp_i32(patch.x + heading.x, -4070 * UNIT, 4070 * UNIT),
                             clamp_i32(patch.y + heading.y, -4070 * UNIT, 4070 * UNIT)};
    return bearing;
}

/* The nearest place just outside a body; from its very line, the one on the left. */
static Point outside(const Body *body, Point at) {
    Point foot = reference_foot(body->line, at);
    Point way = point_equals(at, foot) ? point_left(point_minus(body->line.to, body->line.from))
                                       : point_minus(at, foot);
    return point_plus(foot, point_resized(way, body->radius + 3));
}

static bool is_within(Point at, int units) {
    return abs(at.x) <= units * UNIT && abs(at.y) <= units * UNIT;
}

static bool is_way_out(const ReferenceSky *sky, Point from, Point to, int tick) {
    return is_within(to, 4070) && !reference_body_at(sky, to, tick) &&
           reference_sees(sky, from, to);
}

/* Straight out if it can. Otherwise it tries ever wider rings of 24 places, from that side round
 * to the other, left and right by turns. */
static Point step_out(const ReferenceSky *sky, const Body *body, Point at, int tick) {
    Point straight = outside(body, at);
    if (is_way_out(sky, at, straight, tick)) {
        return straight;
    }
    for (int radius = 2 * UNIT; radius < 4000 * UNIT; radius = radius * 5 / 4) {
        Point start = point_plus(at, point_resized(point_minus(straight, at), radius));
        for (int place = 0; place < 24; place++) {
            Point to = reference_orbit((Orbit){place % 2 ? 1 : -1, at}, start, (place + 1) / 2);
            if (is_way_out(sky, at, to, tick)) {
                return to;
            }
        }
    }
    return sky->mainland;
}

/* A troop that means to cross a shut gate waits from 1 to 26 units short of it, by its trait. */
static bool must_queue(const ReferenceSky *sky, Segment step, Point toward, uint32_t trait,
                       int tick) {
    int place = UNIT + 25 * (int)(trait / 256 % 256);
    for (int i = 0; i < sky->body_count; i++) {
        const Body *body = &sky->bodies[i];
        if (body->gate && reference_is_solid(body, tick) &&
            reference_touches(body, step.to, place) &&
            reference_cross((Segment){step.from, toward}, body->line)) {
            return true;
        }
    }
    return false;
}

/* Pushes a step's end out of four bodies at most. False if that leaves no legal step. */
static bool slide(const ReferenceSky *sky, Segment *step, int tick) {
    const Body *body = reference_body_at(sky, step->to, tick);
    for (int pushes = 0; body && pushes < 4; pushes++) {
        step->to = outside(body, step->to);
        body = reference_body_at(sky, step->to, tick);
    }
    return !body && point_within(step->from, step->to, UNIT * 3 / 2) && is_within(step->to, 4076);
}

/* It comes out on the far side of the other mouth, half as far from the middle; or at the middle.
 */
static Point go_through(const ReferenceSky *sky, const Waypoint *mouth, Point at, int tick) {
    Point middle = sky->waypoints[mouth->other].at;
    Point out = {middle.x + (mouth->at.x - at.x) / 2, middle.y + (mouth->at.y - at.y) / 2};
    if (!reference_body_at(sky, out, tick)) {
        return out;
    }
    return reference_body_at(sky, middle, tick) ? at : middle;
}

Point reference_step(const ReferenceSky *sky, Segment step, Point toward, uint32_t trait,
                     const Waypoint *mouth, int tick) {
    if (must_queue(sky, step, toward, trait, tick) || !slide(sky, &step, tick)) {
        const Body *around = reference_body_at(sky, step.from, tick);
        if (around) {
            return step_out(sky, around, step.from, tick);
        }
        step.to = step.from;
    }
    bool enters = mouth && point_within(step.to, mouth->at, 30 * UNIT);
    return enters ? go_through(sky, mouth, step.to, tick) : step.to;
}
