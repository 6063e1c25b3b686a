/* How far two sets of timings differ, and how surely: Yuen's t-test on their logarithms. It trims a
 * fifth of the samples from each end, so that one bad moment of the machine decides nothing. */
#pragma once

#include "samples.h"

typedef struct Difference {
    double before, after; /* the trimmed geometric means */
    double shift, error;  /* the logarithm of their ratio, and its standard error */
    double freedom;
} Difference;

/* Each set needs at least one sample, and all must be above 0. Sets of one size that were taken
 * `in_turns` are tested pair by pair, so that what befell both samples of a pair drops out. */
Difference significance_test(const Samples *before, const Samples *after, bool in_turns);

/* The standard error of the logarithm of one set's trimmed mean. */
double significance_error(const Samples *samples);

/* The chance of so great a shift, in that direction, were there none. */
double significance_p(const Difference *difference);

/* How far the true shift may lie to one side of the measured one, but for a chance of `risk`. */
double significance_margin(const Difference *difference, double risk);

/* The share of a risk that one look may take, if the samples are looked at after each new one until
 * they decide. The shares of all looks add up to 1. */
double significance_look_share(int samples);
