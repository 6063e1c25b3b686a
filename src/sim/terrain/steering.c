#include "sim/terrain/steering.h"

#include <stdlib.h>

#include "sim/terrain/route_graph.h"
#include "sim/tiles.h"

enum {
    PATCH_REACH = 13 * UNIT, /* from a patch's middle to its corner, and a step more */
    /* A detour lies at least this far ahead, so that a berth turns a troop by a small angle. */
    LOOK_AHEAD = 128 * UNIT,
    DETOUR_EDGE = (WORLD_LIMIT + 70) * UNIT,
    QUEUE_DEPTH = 26 * UNIT, /* of the crowd before a shut gate */
    LONGEST_SLIDE = 3 * UNIT / 2,
    HAIR = 3, /* more than rounding can lose */
};

/* The way to pass a corner at a distance, keeping it on the right if `hand` is 1 and on the left if
 * it is -1: along the tangent, or from inside the circle, round it and outward. */
static Point round_corner(Point from, Point corner, int32_t lane, int hand) {
    Point way = point_minus(corner, from);
    int32_t distance = max_i32(point_length(way), 1);
    int64_t ahead = distance > lane
                        ? fixed_sqrt((uint64_t)(distance - lane) * (uint64_t)(distance + lane))
                        : 2 * (int64_t)(distance - lane);
    Point heading = point_plus(point_scaled(way, ahead, distance),
                               point_scaled(point_left(way), hand * lane, distance));
    return point_resized(heading, max_i32((int32_t)ahead, LOOK_AHEAD));
}

static int hand_of(Point sight, Point corner) {
    return point_cross(sight, corner) > 0 ? -1 : 1;
}

/* A line of sight may graze other corners, the one just rounded among them. This bends a heading
 * round the nearest of those that it would pass too closely, and says whether there was one. */
static bool clear_corners(const RouteGraph *graph, Point from, Turn turn, Point sight,
                          Point *heading) {
    int32_t length = max_i32(point_length(sight), 1);
    int32_t reach = length;
    bool bent = false;
    for (int round = 0; round < 3; round++) {
        const Node *nearest = NULL;
        int32_t pace = max_i32(point_length(*heading), 1);
        for (const Node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
            Point way = point_minus(node->corner, from);
            int64_t ahead = point_dot(way, sight);
            int32_t lane = steering_lane(node->room);
            if (ahead > 0 && ahead < (int64_t)reach * length && node->twin == NO_NODE &&
                hand_of(sight, way) * point_cross(way, *heading) < (int64_t)lane * pace &&
                llabs(point_cross(sight, way)) < (int64_t)lane * length &&
                (turn.kind != TURN_CORNER || !point_within(node->corner, turn.at, NARROWEST_GAP))) {
                nearest = node;
                reach = (int32_t)(ahead / length);
            }
        }
        if (!nearest) {
            break;
        }
        int32_t lane =
            min_i32(steering_lane(nearest->room), point_distance(nearest->corner, turn.at));
        *heading = round_corner(from, nearest->corner, lane,
                                hand_of(sight, point_minus(nearest->corner, from)));
        bent = true;
    }
    return bent;
}

static bool is_tight(const Barriers *barriers, Point middle) {
    BarrierList near = barriers_near(barriers, middle);
    for (const int32_t *index = near.first; index < near.end; index++) {
        const Barrier *barrier = &barriers->all[*index];
        if (barrier_is_near(barrier, middle, PATCH_REACH + (barrier->gate ? QUEUE_DEPTH : 0))) {
            return true;
        }
    }
    return false;
}

static int16_t mouth_of(const Terrain *terrain, Turn turn) {
    int16_t mouth = 0;
    while (!point_equals(terrain->wormholes[mouth / 2].mouths[mouth % 2], turn.at) ||
           !point_equals(terrain->wormholes[mouth / 2].mouths[1 - mouth % 2], turn.onward)) {
        mouth++;
    }
    return mouth;
}

Way steering_way(Routes *routes, Point at, Point target) {
    int32_t half = 1 << (PATCH_SHIFT - 1);
    Point from = {(at.x & -2 * half) + half, (at.y & -2 * half) + half};
    Turn turn = routes_turn(routes, from, target);
    Way way = {.mouth = NO_MOUTH, .tight = is_tight(routes_barriers(routes), from)};
    Point sight = point_minus(turn.kind == TURN_CORNER ? turn.onward : turn.at, from);
    Point heading = sight;
    if (turn.kind == TURN_CORNER) {
        heading = round_corner(from, turn.at, steering_lane(turn.room),
                               hand_of(sight, point_minus(turn.at, from)));
    } else if (turn.kind == TURN_WORMHOLE) {
        heading = point_resized(sight, max_i32(point_length(sight), LOOK_AHEAD));
        way.mouth = mouth_of(routes_terrain(routes), turn);
        way.tight |= point_within(from, turn.at, MOUTH_RADIUS * UNIT + PATCH_REACH);
    }
    if (turn.kind != TURN_LOST &&
        (clear_corners(routes_graph(routes), from, turn, sight, &heading) ||
         turn.kind != TURN_NONE)) {
        Point ahead = point_plus(from, heading);
        way.detour = goal_make((Point){clamp_i32(ahead.x, -DETOUR_EDGE, DETOUR_EDGE),
                                       clamp_i32(ahead.y, -DETOUR_EDGE, DETOUR_EDGE)},
                               DUTY_GATHER);
    }
    return way;
}

static Point pushed_out(const Barrier *barrier, Point at) {
    Point core = segment_nearest(barrier->line, at);
    Point out = point_minus(at, core);
    if (point_equals(at, core)) {
        out = point_left(point_minus(barrier->line.to, barrier->line.from));
    }
    return point_plus(core, point_resized(out, barrier->radius + HAIR));
}

static bool can_step_to(const Barriers *barriers, Point from, Point to, int32_t tick) {
    int32_t suspect = 0;
    return abs(to.x) <= DETOUR_EDGE && abs(to.y) <= DETOUR_EDGE &&
           !barriers_holding(barriers, to, tick) &&
           barriers_let_see(barriers, (Segment){from, to}, &suspect);
}

/* Out of a gate that has shut: on the nearer side, or if a wall is there, at the nearest free
 * place. */
static Point escape(Routes *routes, const Barrier *holding, Point at, int32_t tick) {
    const Barriers *barriers = routes_barriers(routes);
    Point out = pushed_out(holding, at);
    if (can_step_to(barriers, at, out, tick)) {
        return out;
    }
    Point way = point_minus(out, at);
    for (int32_t distance = 2 * UNIT; distance < WORLD_LIMIT * UNIT; distance += distance / 4) {
        Point first = point_plus(at, point_resized(way, distance));
        for (int turn = 0; turn < TICKS_PER_BEAT; turn++) {
            out = orbit_place((Orbit){turn % 2 ? 1 : -1, at}, first, (turn + 1) / 2);
            if (can_step_to(barriers, at, out, tick)) {
                return out;
            }
        }
    }
    return routes_mainland(routes);
}

static bool queues_at(const Barrier *gate, const Stride *stride) {
    int32_t place = UNIT + (int32_t)(stride->trait >> 8 & 255) * (QUEUE_DEPTH - UNIT) / 256;
    return barrier_is_near(gate, stride->to, place) &&
           segments_meet((Segment){stride->from, stride->toward}, gate->line);
}

/* A troop within a mouth comes out near the middle of the other, unless a shut gate covers that. */
static bool warp(Routes *routes, int32_t mouth, Point *at, int32_t tick) {
    const Point *mouths = routes_terrain(routes)->wormholes[mouth / 2].mouths;
    Point entry = mouths[mouth % 2];
    Point middle = mouths[1 - mouth % 2];
    const Point exits[] = {point_plus(middle, point_scaled(point_minus(entry, *at), 1, 2)), middle};
    for (int i = 0; i < 2 && point_within(*at, entry, MOUTH_RADIUS * UNIT); i++) {
        if (!barriers_holding(routes_barriers(routes), exits[i], tick)) {
            *at = exits[i];
            return true;
        }
    }
    return false;
}

Point steering_step(Routes *routes, const Stride *stride, int32_t tick, bool *warped) {
    const Barriers *barriers = routes_barriers(routes);
    BarrierList near = barriers_near(barriers, stride->to);
    const Barrier *touched = NULL;
    bool queues = false;
    for (const int32_t *index = near.first; index < near.end; index++) {
        const Barrier *barrier = &barriers->all[*index];
        if (!barrier_is_near(barrier, stride->to, barrier->gate ? QUEUE_DEPTH : 0) ||
            (barrier->gate && !wall_is_shut(barrier->gate, tick))) {
            continue;
        }
        queues |= barrier->gate && queues_at(barrier, stride);
        if (!touched && (!barrier->gate || barrier_is_near(barrier, stride->to, 0))) {
            touched = barrier;
        }
    }
    Point to = stride->to;
    for (int push = 0; touched && !queues && push < 4; push++) {
        to = pushed_out(touched, to);
        touched = barriers_holding(barriers, to, tick);
    }
    if (touched || queues || !point_within(to, stride->from, LONGEST_SLIDE) ||
        abs(to.x) > TROOP_EDGE || abs(to.y) > TROOP_EDGE) {
        to = stride->from;
        const Barrier *holding = barriers_holding(barriers, to, tick);
        if (holding) {
            return escape(routes, holding, to, tick);
        }
    }
    *warped = stride->mouth != NO_MOUTH && warp(routes, stride->mouth, &to, tick);
    return to;
}
