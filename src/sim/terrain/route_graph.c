#include "sim/terrain/route_graph.h"

#include <stdlib.h>

/* Two nodes stand this far beyond each end of a wall, and as far to either side. */
enum { NODE_OFFSET = 3 * UNIT, WIDEST_ROOM = 400 * UNIT };

static bool hugs_a_line(const Barriers *barriers, Point at) {
    BarrierList near = barriers_near(barriers, at);
    for (const int32_t *index = near.first; index < near.end; index++) {
        const Barrier *barrier = &barriers->all[*index];
        if (!barrier->gate && point_within(at, segment_nearest(barrier->line, at), UNIT)) {
            return true;
        }
    }
    return false;
}

static int32_t room_at(const Barriers *barriers, Point corner) {
    int64_t least = (int64_t)WIDEST_ROOM * WIDEST_ROOM;
    for (int32_t i = 0; i < barriers->screen_count && barriers->all[i].radius != SEAL_RADIUS; i++) {
        int64_t squared =
            point_distance_squared(corner, segment_nearest(barriers->all[i].line, corner));
        if (squared < least && squared >= (int64_t)NARROWEST_GAP * NARROWEST_GAP) {
            least = squared;
        }
    }
    return (int32_t)fixed_sqrt((uint64_t)least);
}

static void add_corner(RouteGraph *graph, Point corner, Point offset) {
    Point at = point_plus(corner, offset);
    for (int32_t i = 0; i < graph->node_count; i++) {
        if (point_equals(graph->nodes[i].at, at)) {
            return;
        }
    }
    if (abs(at.x) <= WORLD_LIMIT * UNIT && abs(at.y) <= WORLD_LIMIT * UNIT &&
        !hugs_a_line(&graph->barriers, at)) {
        graph->nodes[graph->node_count++] = (Node){
            .at = at, .corner = corner, .room = room_at(&graph->barriers, corner), .twin = NO_NODE};
    }
}

static void add_nodes(RouteGraph *graph, const Terrain *terrain) {
    for (int32_t i = 0; i < terrain->wall_count; i++) {
        const Wall *wall = &terrain->walls[i];
        Point out = point_resized(point_minus(wall->ends[0], wall->ends[1]), NODE_OFFSET);
        for (int end = 0; end < 2 && !wall_is_gate(wall); end++) {
            add_corner(graph, wall->ends[end], point_plus(out, point_left(out)));
            add_corner(graph, wall->ends[end], point_minus(out, point_left(out)));
            out = point_left(point_left(out));
        }
    }
    for (int32_t i = 0; i < terrain->wormhole_count; i++) {
        const Point *mouths = terrain->wormholes[i].mouths;
        if (barriers_holding(&graph->barriers, mouths[0], GATES_OPEN) ||
            barriers_holding(&graph->barriers, mouths[1], GATES_OPEN)) {
            continue;
        }
        int32_t first = graph->node_count;
        for (int end = 0; end < 2; end++) {
            graph->nodes[graph->node_count++] =
                (Node){.at = mouths[end], .corner = mouths[end], .twin = first + 1 - end};
        }
    }
}

/* A tight way only grazes a corner, so it never heads into the quarter behind its node. */
static bool grazes(const Node *node, Point other) {
    Point out = point_minus(node->at, node->corner);
    Point way = point_minus(other, node->at);
    return node->twin != NO_NODE || 2 * llabs(point_cross(out, way)) >= llabs(point_dot(out, way));
}

static bool add_edges(RouteGraph *graph) {
    size_t count = (size_t)graph->node_count;
    bool *joined = calloc(count * count + 1, sizeof *joined);
    size_t edges = 0;
    int32_t suspect = 0;
    for (size_t a = 0; joined && a < count; a++) {
        for (size_t b = 0; b < a; b++) {
            Segment sight = {graph->nodes[a].at, graph->nodes[b].at};
            if (grazes(&graph->nodes[a], sight.to) && grazes(&graph->nodes[b], sight.from) &&
                barriers_let_see(&graph->barriers, sight, &suspect)) {
                joined[a * count + b] = joined[b * count + a] = true;
                edges += 2;
            }
        }
    }
    graph->edges = joined ? calloc(edges + 1, sizeof *graph->edges) : NULL;
    Edge *edge = graph->edges;
    for (size_t a = 0; edge && a < count; a++) {
        Node *node = &graph->nodes[a];
        node->first_edge = (int32_t)(edge - graph->edges);
        for (size_t b = 0; b < count; b++) {
            if (joined[a * count + b]) {
                *edge++ = (Edge){(int32_t)b, point_distance(node->at, graph->nodes[b].at) + 1};
                node->edge_count++;
            }
        }
    }
    free(joined);
    return graph->edges;
}

bool route_graph_build(RouteGraph *graph, const Terrain *terrain) {
    if (!barriers_build(&graph->barriers, terrain)) {
        return false;
    }
    add_nodes(graph, terrain);
    return add_edges(graph);
}

void route_graph_free(RouteGraph *graph) {
    barriers_free(&graph->barriers);
    free(graph->edges);
}

/* Dijkstra's method, outward from the target. */
void route_graph_measure(const RouteGraph *graph, Point target, int32_t *lengths) {
    int32_t open[MOST_NODES]; /* the lengths of the nodes not yet settled */
    bool jumps[MOST_NODES] = {false};
    int32_t count = graph->node_count;
    int32_t suspect = 0;
    for (int32_t i = 0; i < count; i++) {
        Segment sight = {target, graph->nodes[i].at};
        open[i] = lengths[i] = barriers_let_see(&graph->barriers, sight, &suspect)
                                   ? point_distance(sight.from, sight.to)
                                   : UNREACHABLE;
    }
    for (;;) {
        int32_t least = UNREACHABLE;
        int32_t nearest = 0;
        for (int32_t i = 0; i < count; i++) {
            if (open[i] < least) {
                least = open[i];
                nearest = i;
            }
        }
        if (least == UNREACHABLE) {
            break;
        }
        const Node *node = &graph->nodes[nearest];
        open[nearest] = UNREACHABLE;
        if (node->twin != NO_NODE && least + 1 < lengths[node->twin]) {
            open[node->twin] = lengths[node->twin] = least + 1;
            jumps[node->twin] = true;
        }
        for (int32_t i = 0; i < node->edge_count; i++) {
            Edge edge = graph->edges[node->first_edge + i];
            if (least + edge.length < lengths[edge.to]) {
                open[edge.to] = lengths[edge.to] = least + edge.length;
                jumps[edge.to] = false;
            }
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (graph->nodes[i].twin != NO_NODE && !jumps[i]) {
            lengths[i] = UNREACHABLE;
        }
    }
}
