/* How long a flight takes and which way it goes, if nobody meets it. A Journey follows the middle
 * of the cloud along its route, which is quick.
 * What gates do to a whole cloud takes scouts: see swarm_flight.h. */
#pragma once

#include "sim/order.h"
#include "sim/terrain/routes.h"

enum { MOST_STOPS = 64, NEVER = 1 << 28 };

typedef struct Stop {
    Point at;
    int32_t tick; /* when it is there. A wait is two stops in one place */
    bool jumped;  /* it came here through a wormhole */
} Stop;

typedef struct Journey {
    int32_t ticks;  /* to the very centre of the target, waits included; or NEVER */
    int32_t waited; /* at gates */
    int32_t stop_count;
    Stop stops[MOST_STOPS]; /* from the start to the end */
} Journey;

/* Times the flight to a target that starts at `home` and follows `orbit`, setting out at `tick`.
 * With NULL for the routes, the sky has no terrain. */
Journey journey_through(Routes *routes, Point from, Point home, Orbit orbit, int32_t tick);

/* The same in a match, to the place that an order would reach. `tick` may lie in the future. */
Journey journey_in(const Sim *sim, Point from, Place to, int32_t tick);

/* Its time to the nearest beat. */
static inline int32_t journey_beats(const Journey *journey) {
    return (journey->ticks + TICKS_PER_BEAT / 2) / TICKS_PER_BEAT;
}

/* Adds a stop. When there is no room the last one gives way, so that the end is always right. */
void journey_add_stop(Journey *journey, Stop stop);

/* Where the middle of the cloud is. Before it sets out and after it lands, it is at that end. */
Point journey_place(const Journey *journey, int32_t tick);

/* The nearest that it comes to a place. */
int32_t journey_distance(const Journey *journey, Point at);

/* Whether some of the cloud could meet a gate, so that its time may be far out. */
bool journey_is_gated(const Journey *journey, const Terrain *terrain);

/* A match's own routes, for the thread that ticks it. NULL without terrain of any kind. */
Routes *sim_routes(const Sim *sim);
