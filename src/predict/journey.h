/* How a swarm will get from one place to another if nobody meets it: its way, its time, the gates
 * that hold it up and the novas that catch it. The AI, the cursor, the editor and the bots all ask
 * here. It tells of the middle of the cloud; its edges are a beat or two either side. */
#pragma once

#include "sim/order.h"
#include "sim/terrain/routes.h"

enum { MOST_STOPS = 64, NEVER = 1 << 28, NO_NOVA = -1 };

typedef struct Stop {
    Point at;
    int32_t tick; /* when it is there. A wait is two stops in one place */
    bool jumped;  /* it came here through a wormhole */
} Stop;

typedef struct Journey {
    int32_t ticks;  /* to the very centre of the target, waits included; or NEVER */
    int32_t waited; /* at gates */
    int32_t nova;   /* the first that fires on it, or NO_NOVA */
    int32_t nova_tick;
    int32_t survivors; /* of each thousand troops, after every nova */
    int32_t stop_count;
    Stop stops[MOST_STOPS]; /* from the start; a longer way is cut short */
} Journey;

/* To a target that starts at `home` and follows `orbit`, setting out at `tick`. */
Journey journey_plan(Routes *routes, Point from, Point home, Orbit orbit, int32_t tick);

/* The same in a match, on any map. `tick` may lie in the future. */
Journey journey_in(const Sim *sim, Point from, Place to, int32_t tick);

/* Just its ticks, which is quicker. Under an empty sky they are the distance in units. */
int32_t travel_ticks(const Sim *sim, Point from, Place to, int32_t tick);

/* A match's own routes, for the thread that ticks it. NULL without terrain of any kind. */
Routes *sim_routes(const Sim *sim);
