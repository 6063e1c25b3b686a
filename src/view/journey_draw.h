/* The marching lines that show where troops will go. */
#pragma once

#include "predict/swarm_flight.h"
#include "render/camera.h"
#include "ui/app.h"

/* One along a journey: round its corners, through its wormholes, with an
 * arrowhead. It keeps so many points clear of what is at each end. */
void journey_draw(const App *app, const Camera *camera, const Journey *journey, float from_gap,
                  float to_gap, Colour colour);

/* Marks where a swarm will wait at a gate, and where a nova will catch it. */
void journey_draw_hazards(const App *app, const Camera *camera, const Sim *sim,
                          const SwarmFlight *flight);
