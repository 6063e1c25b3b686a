/* Whether a match fits in the memory that is free. It is refused if its first minute does not, and
 * from then on asks again as it grows. */
#pragma once

#include "base/error.h"
#include "sim/sim.h"

/* Says whether a graphics driver draws the troops, and so takes memory for them too. */
void fit_allow_for_driver(bool draws);

/* Whether there is room for so many more troops, and to spare for all else. */
bool fit_troops(int64_t troops);

/* Whether a match of at most `beats` may start, with `stored` troops if it is resumed, or else -1.
 * If not, `error` has the cause, with a swarm factor at which all of the match would fit, and a
 * window too. */
bool fit_start(const SimSetup *start, int32_t beats, int64_t stored, Error *error);

/* How many such matches fit side by side, each on a thread: at least 1, and at most `wanted`. */
int fit_side_by_side(const SimSetup *start, int32_t beats, int wanted);
