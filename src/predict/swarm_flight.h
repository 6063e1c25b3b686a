/* A swarm's way to its target, by any path that the player has drawn, with the doubt that its size
 * brings: a cloud lands over several beats, and a gate may hold up only part of it. */
#pragma once

#include "predict/burn.h"
#include "predict/path.h"

/* A swarm on a path is sent on once its middle is this near to a turn. */
enum { TURN_REACH = 56 * UNIT };

typedef struct SwarmFlight {
    Journey journey;          /* of the middle of the cloud */
    int32_t earliest, latest; /* the ticks between which its troops land */
    Burn burn;                /* with bounds that hold for every part of the cloud */
} SwarmFlight;

/* For troops within `radius` of `from` that set out at `tick`. */
SwarmFlight swarm_flight(const Sim *sim, Point from, int32_t radius, const Path *path, Place to,
                         int32_t tick);

/* False if there is no way there. */
static inline bool swarm_flight_lands(const SwarmFlight *flight) {
    return flight->journey.ticks != NEVER;
}
