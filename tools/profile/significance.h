/* Whether two sets of timings differ by more than chance: a moderated t-test on their logarithms.
 */
#pragma once

#include "samples.h"

typedef struct Difference {
    double before, after; /* the geometric means */
    double p;             /* the chance of so great a change, in that direction, were there none */
} Difference;

/* Each set needs at least one sample, and all must be above 0. Sets of one size that were taken
 * `in_turns` are tested pair by pair, so that what befell both samples of a pair drops out. */
Difference significance_test(const Samples *before, const Samples *after, bool in_turns);
