/* A line that the player draws while sending, and the few turns that a swarm needs to follow it. */
#pragma once

#include "predict/path.h"
#include "render/camera.h"
#include "sim/state.h"

enum { STROKE_POINTS = 128 };

/* Start from zero. */
typedef struct Stroke {
    Vec points[STROKE_POINTS]; /* in the world */
    int count;
} Stroke;

/* Draws it on to a place in the world. */
void stroke_add(Stroke *stroke, Vec at);

/* Its bends, after its start if `from_start`. A short or a nearly straight line has none, so a slip
 * of the hand is still a plain order. `zoom` is the camera's. */
Path stroke_path(const Stroke *stroke, const Sim *sim, bool from_start, float zoom);
