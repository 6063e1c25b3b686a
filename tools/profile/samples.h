/* Repeated timings of one thing, and their quantiles. */
#pragma once

#include <stdbool.h>

typedef struct Samples {
    double *values;
    int count, capacity;
    double started, seconds;
} Samples;

/* None yet, with so many seconds to take them in. */
Samples samples_start(double seconds);

void samples_add(Samples *samples, double value);

/* Whether to take another: there should be their seconds' worth, and at least five unless
 * those would take over two seconds. */
bool samples_wanted(const Samples *samples);

/* 0.5 gives the median and 1 the largest; with no samples, 0. It sorts them. */
double samples_quantile(Samples *samples, double share);

/* Their standard deviation over their mean, or 0 with fewer than two. */
double samples_spread(const Samples *samples);

/* The median, which leaves them in their order. */
double samples_median(const Samples *samples);

void samples_free(Samples *samples);
