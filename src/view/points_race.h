/* The race for points on a map with crowns: a lane for each faction, and the crown at the finish.
 */
#pragma once

#include "render/canvas.h"
#include "sim/sim.h"

/* Draws it in the middle of `room`, or nothing on a map without crowns. */
void points_race_draw(Canvas *canvas, Box room, const Sim *sim, Look look, float pulse);
