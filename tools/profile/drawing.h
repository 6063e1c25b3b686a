/* Timing the frame that the game draws of a match at 1080p, sky and all, on one thread, against
 * SDL's software renderer drawing the same troops as bare points. SDL is not charged for clearing
 * the picture, and is given its points ready projected. */
#pragma once

#include "result.h"

/* Stages the crowd in `sim`, and adds a sample. */
bool drawing_measure(Sim *sim, const Crowd *crowd, Result *result, Error *error);

/* Draws two frames and times nothing. `mark` is called with NULL before the second, and with
 * `label` after it. */
bool drawing_count(Sim *sim, const Crowd *crowd, void (*mark)(const char *label), const char *label,
                   Error *error);
