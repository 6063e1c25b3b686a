#include "significance.h"

#include <math.h>

/* A few timings can agree by luck, and a single one shows no noise at all. So their variance is
 * pooled with this many degrees of freedom that scatter as a shared machine does. */
enum { ASSUMED_FREEDOM = 4 };
#define ASSUMED_SCATTER 0.1

static double mean_log(const Samples *samples) {
    double sum = 0;
    for (int i = 0; i < samples->count; i++) {
        sum += log(samples->values[i]);
    }
    return sum / samples->count;
}

static double squares_about(const Samples *samples, double mean) {
    double sum = 0;
    for (int i = 0; i < samples->count; i++) {
        sum += pow(log(samples->values[i]) - mean, 2);
    }
    return sum;
}

/* The share of Student's distribution above t. With t = sqrt(freedom) tan(angle) its density is a
 * power of the cosine, which is summed by the midpoint rule. */
static double student_tail(double t, int freedom) {
    enum { STEPS = 2000 };
    double from = atan(t / sqrt(freedom));
    double step = (M_PI / 2 - from) / STEPS;
    double sum = 0;
    for (int i = 0; i < STEPS; i++) {
        sum += pow(cos(from + (i + 0.5) * step), freedom - 1) * step;
    }
    return sum * exp(lgamma((freedom + 1) / 2.0) - lgamma(freedom / 2.0)) / sqrt(M_PI);
}

Difference significance_test(const Samples *before, const Samples *after) {
    double was = mean_log(before);
    double is = mean_log(after);
    int freedom = before->count + after->count - 2 + ASSUMED_FREEDOM;
    double squares = squares_about(before, was) + squares_about(after, is) +
                     ASSUMED_FREEDOM * ASSUMED_SCATTER * ASSUMED_SCATTER;
    double error = sqrt(squares / freedom * (1.0 / before->count + 1.0 / after->count));
    return (Difference){exp(was), exp(is), student_tail(fabs(is - was) / error, freedom)};
}
