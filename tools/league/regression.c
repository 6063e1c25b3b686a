#include "league/regression.h"

#include <math.h>

enum { NEWTON_STEPS = 25 };
static const double RIDGE = 5e-7; /* for each example */

void regression_chances(const Example *example, int terms, const double *weights,
                        double chances[MAX_FACTIONS]) {
    double best = -INFINITY, sum = 0;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        chances[side] = example->playing[side] ? 0 : -INFINITY;
        for (int term = 0; term < terms; term++) {
            chances[side] += weights[term] * example->values[side][term];
        }
        best = fmax(best, chances[side]);
    }
    for (int side = 0; side < MAX_FACTIONS; side++) {
        chances[side] = exp(chances[side] - best);
        sum += chances[side];
    }
    for (int side = 0; side < MAX_FACTIONS; side++) {
        chances[side] /= sum;
    }
}

/* The curvature of the likelihood, with its slope as one more column. */
typedef struct Equations {
    double rows[MOST_TERMS][MOST_TERMS + 1];
} Equations;

static void add_example(Equations *equations, const Example *example, int terms,
                        const double *weights) {
    double chances[MAX_FACTIONS], off[MAX_FACTIONS][MOST_TERMS];
    regression_chances(example, terms, weights, chances);
    for (int term = 0; term < terms; term++) {
        double mean = 0;
        for (int side = 0; side < MAX_FACTIONS; side++) {
            mean += chances[side] * example->values[side][term];
        }
        for (int side = 0; side < MAX_FACTIONS; side++) {
            off[side][term] = example->values[side][term] - mean;
        }
        equations->rows[term][terms] += off[example->winner][term];
    }
    for (int side = 0; side < MAX_FACTIONS; side++) {
        for (int row = 0; row < terms; row++) {
            for (int column = 0; column < terms; column++) {
                equations->rows[row][column] += chances[side] * off[side][row] * off[side][column];
            }
        }
    }
}

/* By elimination. The curvature is positive definite, so no row need be swapped. */
static void step(Equations *equations, int terms, double *weights) {
    for (int pivot = 0; pivot < terms; pivot++) {
        for (int row = 0; row < terms; row++) {
            double times =
                row == pivot ? 0 : equations->rows[row][pivot] / equations->rows[pivot][pivot];
            for (int column = pivot; column <= terms; column++) {
                equations->rows[row][column] -= times * equations->rows[pivot][column];
            }
        }
    }
    for (int term = 0; term < terms; term++) {
        weights[term] += equations->rows[term][terms] / equations->rows[term][term];
    }
}

void regression_fit(const Example *examples, int count, int terms, double *weights) {
    for (int term = 0; term < terms; term++) {
        weights[term] = 0;
    }
    for (int round = 0; round < NEWTON_STEPS; round++) {
        Equations equations = {0};
        for (int term = 0; term < terms; term++) {
            equations.rows[term][term] = RIDGE * (count + 1);
            equations.rows[term][terms] = -RIDGE * (count + 1) * weights[term];
        }
        for (int i = 0; i < count; i++) {
            add_example(&equations, &examples[i], terms, weights);
        }
        step(&equations, terms, weights);
    }
}
