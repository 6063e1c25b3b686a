/* Fits the weights of a softmax: each faction has a row of values, and its chance is in proportion
 * to e to the power of their weighted sum. */
#pragma once

#include <stdbool.h>

#include "sim/rules.h"

enum { MOST_TERMS = 48 };

typedef struct Example {
    bool playing[MAX_FACTIONS];
    int winner; /* from 0 */
    float values[MAX_FACTIONS][MOST_TERMS];
} Example;

/* The likeliest weights for the first `terms` values, held a little toward 0. */
void regression_fit(const Example *examples, int count, int terms, double *weights);

void regression_chances(const Example *example, int terms, const double *weights,
                        double chances[MAX_FACTIONS]);
