/* The marching lines that show where troops will go. */
#pragma once

#include "predict/swarm_flight.h"
#include "render/camera.h"
#include "ui/app.h"

/* One along a journey: round its corners, through its wormholes, with a ring at each wait and an
 * arrowhead. It keeps so many points clear of what is at each end. */
void journey_draw(const App *app, const Camera *camera, const Journey *journey, float from_gap,
                  float to_gap, Colour colour);

/* Marks the nova that may burn a swarm, and where the swarm will be then. */
void journey_draw_nova(const App *app, const Camera *camera, const Sim *sim,
                       const SwarmFlight *flight);
