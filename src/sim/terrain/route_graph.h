/* The graph behind the routes, which never changes. Private to this folder. */
#pragma once

#include "sim/terrain/barriers.h"

enum { MOST_NODES = 4 * MAX_WALLS + 2 * MAX_WORMHOLES, NO_NODE = -1 };

/* A point just off a wall's end, or a mouth. */
typedef struct Node {
    Point at, corner;
    int32_t room;
    int32_t twin; /* the other mouth, or NO_NODE */
    int32_t first_edge, edge_count;
} Node;

typedef struct Edge {
    int32_t to, length;
} Edge;

typedef struct RouteGraph {
    Barriers barriers;
    Node nodes[MOST_NODES];
    int32_t node_count;
    Edge *edges;
} RouteGraph;

/* Start from zero. False means too little memory; free it either way. */
bool route_graph_build(RouteGraph *graph, const Terrain *terrain);
void route_graph_free(RouteGraph *graph);

enum { UNREACHABLE = 1 << 30 };

/* For each node, the length of the way to a target, or UNREACHABLE. A mouth has one only if going
 * into it is the shortest way. */
void route_graph_measure(const RouteGraph *graph, Point target, int32_t *lengths);
