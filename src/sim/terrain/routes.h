/* The shortest ways round walls and through wormholes, with every gate open. The ends of the walls
 * and the mouths make a small graph. A route is a function of the terrain and of its two ends
 * alone: what a Routes remembers changes only its speed. It is for one thread at a time.
 * predict/journey.h turns routes into times. */
#pragma once

#include "sim/terrain/barriers.h"

typedef struct Routes Routes;

/* `mainland` is any place that troops can be, such as a star. The terrain must outlive the routes.
 * NULL means too little memory. */
Routes *routes_create(const Terrain *terrain, Point mainland);

/* The same routes for another thread. They must be destroyed before the original is. */
Routes *routes_share(const Routes *routes);
void routes_destroy(Routes *routes);

const Terrain *routes_terrain(const Routes *routes);
const Barriers *routes_barriers(const Routes *routes);
const struct RouteGraph *routes_graph(const Routes *routes);
Point routes_mainland(const Routes *routes);

typedef enum TurnKind {
    TURN_NONE,     /* the target is in plain sight */
    TURN_CORNER,   /* round the end of a wall */
    TURN_WORMHOLE, /* into a mouth */
    TURN_LOST,     /* there is no way */
} TurnKind;

/* The first turn on a route. */
typedef struct Turn {
    TurnKind kind;
    Point at;       /* the wall's end, or the mouth; else the target */
    Point onward;   /* where the route goes on from: just outside that end, or the other mouth */
    int32_t room;   /* from that end to the next wall's line that it does not join */
    int32_t length; /* of the whole route, pulled tight against the walls' lines */
} Turn;

/* Asking again about one of the last few hundred targets is quicker. */
Turn routes_turn(Routes *routes, Point from, Point target);

static inline bool routes_connect(Routes *routes, Point from, Point target) {
    return routes_turn(routes, from, target).kind != TURN_LOST;
}

/* The point itself if troops can be there, or else the nearest place that they can reach. */
Point routes_nearest(Routes *routes, Point at);
