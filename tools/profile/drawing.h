/* Timing the game's drawing of every troop at 1080p, glow included, against SDL's software renderer
 * drawing the same troops as bare points. Neither is charged for clearing the picture, and SDL is
 * given its points ready projected. */
#pragma once

#include "result.h"

/* Stages the crowd in `sim`, and adds a sample. */
bool drawing_measure(Sim *sim, const Crowd *crowd, Result *result, Error *error);

/* Draws two frames and times nothing. `mark` is called with NULL before the second, and with
 * `label` after it. */
bool drawing_count(Sim *sim, const Crowd *crowd, void (*mark)(const char *label), const char *label,
                   Error *error);
