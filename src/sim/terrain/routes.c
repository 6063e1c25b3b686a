#include "sim/terrain/routes.h"

#include <stdlib.h>

#include "sim/terrain/route_graph.h"

enum {
    FIELDS = 256,
    /* The shore runs round each wall, this far from its line, and is sounded at these steps. */
    SHORE = (WALL_RADIUS + 2) * UNIT,
    SHORE_STEP = 8 * UNIT,
};

struct Routes {
    const Terrain *terrain;
    RouteGraph *graph;
    bool shared;
    Point mainland;
    /* The nodes' lengths to each of the latest targets. */
    Point targets[FIELDS];
    uint64_t last_use[FIELDS], uses;
    int32_t field_count;
    int32_t *lengths;
    /* The stretches of the shore that troops can reach. */
    Segment *shore;
    int32_t shore_count, shore_room;
};

static const int32_t *lengths_to(Routes *routes, Point target) {
    int32_t field = 0;
    int32_t stalest = 0;
    for (; field < routes->field_count && !point_equals(routes->targets[field], target); field++) {
        stalest = routes->last_use[field] < routes->last_use[stalest] ? field : stalest;
    }
    bool known = field < routes->field_count;
    if (!known) {
        field = routes->field_count < FIELDS ? routes->field_count++ : stalest;
    }
    int32_t *lengths = routes->lengths + field * routes->graph->node_count;
    if (!known) {
        routes->targets[field] = target;
        route_graph_measure(routes->graph, target, lengths);
    }
    routes->last_use[field] = ++routes->uses;
    return lengths;
}

Turn routes_turn(Routes *routes, Point from, Point target) {
    const RouteGraph *graph = routes->graph;
    Turn turn = {.kind = TURN_LOST, .at = target, .onward = target, .length = UNREACHABLE};
    int32_t suspect = 0;
    if (barriers_let_see(&graph->barriers, (Segment){from, target}, &suspect)) {
        turn.kind = TURN_NONE;
        turn.length = point_distance(from, target);
        if (routes->terrain->wormhole_count == 0) {
            return turn;
        }
    }
    const int32_t *lengths = lengths_to(routes, target);
    for (int32_t i = 0; i < graph->node_count; i++) {
        const Node *node = &graph->nodes[i];
        bool mouth = node->twin != NO_NODE;
        /* A route that goes on from a corner does not turn there again. */
        if (lengths[i] >= turn.length || !point_within(from, node->at, turn.length - lengths[i]) ||
            (!mouth && point_equals(from, node->at)) ||
            !barriers_let_see(&graph->barriers, (Segment){from, node->at}, &suspect)) {
            continue;
        }
        turn = (Turn){mouth ? TURN_WORMHOLE : TURN_CORNER, node->corner,
                      mouth ? graph->nodes[node->twin].at : node->at, node->room,
                      lengths[i] + point_distance(from, node->at) + 1};
    }
    return turn;
}

static bool is_open_sky(const Routes *routes, Point at) {
    return abs(at.x) <= WORLD_LIMIT * UNIT && abs(at.y) <= WORLD_LIMIT * UNIT &&
           !barriers_holding(&routes->graph->barriers, at, GATES_OPEN);
}

static bool add_stretch(Routes *routes, Segment stretch) {
    if (!routes_connect(routes, stretch.from, routes->mainland)) {
        return true;
    }
    if (routes->shore_count == routes->shore_room) {
        routes->shore_room = routes->shore_room * 2 + 64;
        Segment *grown = realloc(routes->shore, (size_t)routes->shore_room * sizeof *grown);
        if (!grown) {
            return false;
        }
        routes->shore = grown;
    }
    routes->shore[routes->shore_count++] = stretch;
    return true;
}

/* No barrier is thinner than a step, so an unbroken stretch is reached wholly or not at all. */
static bool sound_side(Routes *routes, Point from, Point to) {
    int32_t steps = point_distance(from, to) / SHORE_STEP + 1;
    Segment stretch = {0};
    bool begun = false;
    for (int32_t step = 0; step <= steps; step++) {
        Point at = point_plus(from, point_scaled(point_minus(to, from), step, steps));
        bool open = is_open_sky(routes, at);
        if (open) {
            stretch = (Segment){begun ? stretch.from : at, at};
        } else if (begun && !add_stretch(routes, stretch)) {
            return false;
        }
        begun = open;
    }
    return !begun || add_stretch(routes, stretch);
}

static bool sound_shore(Routes *routes, const Wall *wall) {
    Point out = point_resized(point_minus(wall->ends[0], wall->ends[1]), SHORE);
    Point outline[8]; /* half an octagon round each end */
    for (int end = 0; end < 2; end++) {
        Point side = point_left(out);
        const Point offsets[] = {
            point_minus(point_scaled(out, 2, 5), side), point_minus(out, point_scaled(side, 2, 5)),
            point_plus(out, point_scaled(side, 2, 5)), point_plus(point_scaled(out, 2, 5), side)};
        for (int i = 0; i < 4; i++) {
            outline[4 * end + i] = point_plus(wall->ends[end], offsets[i]);
        }
        out = point_left(side);
    }
    for (int i = 0; i < 8; i++) {
        if (!sound_side(routes, outline[i], outline[(i + 1) % 8])) {
            return false;
        }
    }
    return true;
}

Point routes_nearest(Routes *routes, Point at) {
    if (is_open_sky(routes, at) && routes_connect(routes, at, routes->mainland)) {
        return at;
    }
    Point best = routes->mainland;
    for (int32_t i = 0; i < routes->shore_count; i++) {
        Point place = segment_nearest(routes->shore[i], at);
        best = point_distance_squared(place, at) < point_distance_squared(best, at) ? place : best;
    }
    return best;
}

static int32_t *new_lengths(const RouteGraph *graph) {
    return malloc(((size_t)graph->node_count * FIELDS + 1) * sizeof(int32_t));
}

Routes *routes_create(const Terrain *terrain, Point mainland) {
    Routes *routes = calloc(1, sizeof *routes);
    if (!routes) {
        return NULL;
    }
    routes->terrain = terrain;
    routes->mainland = mainland;
    routes->graph = calloc(1, sizeof *routes->graph);
    bool made = routes->graph && route_graph_build(routes->graph, terrain);
    routes->lengths = made ? new_lengths(routes->graph) : NULL;
    made = routes->lengths;
    for (int32_t i = 0; made && i < terrain->wall_count; i++) {
        made = wall_is_gate(&terrain->walls[i]) || sound_shore(routes, &terrain->walls[i]);
    }
    if (!made) {
        routes_destroy(routes);
        return NULL;
    }
    return routes;
}

Routes *routes_share(const Routes *routes) {
    Routes *copy = malloc(sizeof *copy);
    int32_t *lengths = new_lengths(routes->graph);
    if (!copy || !lengths) {
        free(copy);
        free(lengths);
        return NULL;
    }
    *copy = *routes;
    copy->shared = true;
    copy->field_count = 0;
    copy->lengths = lengths;
    return copy;
}

void routes_destroy(Routes *routes) {
    if (!routes) {
        return;
    }
    if (!routes->shared && routes->graph) {
        route_graph_free(routes->graph);
        free(routes->graph);
        free(routes->shore);
    }
    free(routes->lengths);
    free(routes);
}

const Terrain *routes_terrain(const Routes *routes) {
    return routes->terrain;
}

const Barriers *routes_barriers(const Routes *routes) {
    return &routes->graph->barriers;
}

const RouteGraph *routes_graph(const Routes *routes) {
    return routes->graph;
}

Point routes_mainland(const Routes *routes) {
    return routes->mainland;
}
