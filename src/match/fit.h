/* Whether a match fits in the memory that is free. It is refused if its first minute does not, and
 * from then on asks again as it grows. */
#pragma once

#include "base/error.h"
#include "sim/sim.h"

/* What else in this program will want memory: a window that is yet to open, or a graphics driver
 * that draws the troops. */
typedef enum FitPicture { FIT_NO_PICTURE, FIT_WINDOW_TO_COME, FIT_DRIVER } FitPicture;

void fit_allow_for(FitPicture picture);

/* Whether there is room for so many more troops, and to spare for all else. */
bool fit_troops(int64_t troops);

/* Whether a match of at most `beats` may start, with `stored` troops if it is resumed, or else -1.
 * If not, `error` has the cause, with a swarm factor at which all of the match would fit. */
bool fit_start(const SimSetup *start, int32_t beats, int64_t stored, Error *error);

/* How many such matches fit side by side, each on a thread: at least 1, and at most `wanted`. */
int fit_side_by_side(const SimSetup *start, int32_t beats, int wanted);
