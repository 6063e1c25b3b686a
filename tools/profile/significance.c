#include "significance.h"

#include <math.h>
#include <stddef.h>

/* Fewer samples than this say little of their own noise, so their variance is pooled with some
 * degrees of freedom that scatter as a shared machine does. */
enum { FEWEST_SAMPLES = 3, ASSUMED_FREEDOM = 4 };
#define ASSUMED_SCATTER 0.1

/* Timings that agree more closely than this do so by luck. */
#define LEAST_SCATTER 0.002

typedef struct Estimate {
    double mean, variance, freedom; /* the variance is the mean's */
} Estimate;

/* Of the logarithms of `samples`, each divided by its like in `divisors` unless that is NULL. */
static Estimate estimate(const Samples *samples, const Samples *divisors) {
    Samples logs = {0};
    int count = samples->count;
    for (int i = 0; i < count; i++) {
        samples_add(&logs, log(samples->values[i] / (divisors ? divisors->values[i] : 1)));
    }
    samples_quantile(&logs, 0);
    int trimmed = count / 5;
    int kept = count - 2 * trimmed;
    double lowest = logs.values[trimmed];
    double highest = logs.values[count - 1 - trimmed];
    double sum = 0;
    for (int i = trimmed; i < count - trimmed; i++) {
        sum += logs.values[i];
    }
    double centre = (sum + trimmed * (lowest + highest)) / count;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        squares += pow(fmin(fmax(logs.values[i], lowest), highest) - centre, 2);
    }
    samples_free(&logs);
    int assumed = count < FEWEST_SAMPLES ? ASSUMED_FREEDOM : 0;
    int freedom = kept - 1 + assumed;
    double variance = (squares + assumed * ASSUMED_SCATTER * ASSUMED_SCATTER) / freedom;
    return (Estimate){sum / kept, fmax(variance, LEAST_SCATTER * LEAST_SCATTER) / kept, freedom};
}

Difference significance_test(const Samples *before, const Samples *after, bool in_turns) {
    Estimate was = estimate(before, NULL);
    Estimate is = estimate(after, NULL);
    Estimate shift = {is.mean - was.mean, was.variance + is.variance, 0};
    shift.freedom = pow(shift.variance, 2) /
                    (pow(was.variance, 2) / was.freedom + pow(is.variance, 2) / is.freedom);
    if (in_turns && before->count == after->count) {
        shift = estimate(after, before);
    }
    return (Difference){exp(was.mean), exp(is.mean), shift.mean, sqrt(shift.variance),
                        shift.freedom};
}

double significance_error(const Samples *samples) {
    return sqrt(estimate(samples, NULL).variance);
}

/* With t = sqrt(freedom) tan(angle), the density of Student's distribution is a power of the
 * cosine. This is its share above an angle, by the midpoint rule. */
static double student_tail(double angle, double freedom) {
    enum { STEPS = 200 };
    double step = (M_PI / 2 - angle) / STEPS;
    double sum = 0;
    for (int i = 0; i < STEPS; i++) {
        sum += pow(cos(angle + (i + 0.5) * step), freedom - 1) * step;
    }
    return sum * exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2)) / sqrt(M_PI);
}

double significance_p(const Difference *difference) {
    double t = fabs(difference->shift) / difference->error;
    return student_tail(atan(t / sqrt(difference->freedom)), difference->freedom);
}

double significance_margin(const Difference *difference, double risk) {
    double low = 0;
    double high = M_PI / 2;
    while (high - low > 1e-6) {
        double middle = (low + high) / 2;
        *(student_tail(middle, difference->freedom) > risk ? &low : &high) = middle;
    }
    return difference->error * sqrt(difference->freedom) * tan(low);
}

double significance_look_share(int samples) {
    double looks = fmax(samples, FEWEST_SAMPLES);
    return FEWEST_SAMPLES / (looks * (looks + 1));
}
