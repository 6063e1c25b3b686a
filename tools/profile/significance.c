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

static double squares_of_pairs(const Samples *before, const Samples *after, double mean) {
    double sum = 0;
    for (int i = 0; i < before->count; i++) {
        sum += pow(log(after->values[i] / before->values[i]) - mean, 2);
    }
    return sum;
}

Difference significance_test(const Samples *before, const Samples *after, bool in_turns) {
    double was = mean_log(before);
    double is = mean_log(after);
    int freedom = ASSUMED_FREEDOM + before->count - 1;
    double squares = ASSUMED_FREEDOM * ASSUMED_SCATTER * ASSUMED_SCATTER;
    double weight = 1.0 / before->count;
    if (in_turns && before->count == after->count) {
        squares += squares_of_pairs(before, after, is - was);
    } else {
        squares += squares_about(before, was) + squares_about(after, is);
        freedom += after->count - 1;
        weight += 1.0 / after->count;
    }
    double t = fabs(is - was) / sqrt(squares / freedom * weight);
    return (Difference){exp(was), exp(is), student_tail(t, freedom)};
}
