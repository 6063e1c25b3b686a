#include "samples.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"

Samples samples_start(double seconds) {
    return (Samples){.started = clock_seconds(), .seconds = seconds};
}

void samples_add(Samples *samples, double value) {
    samples->values =
        memory_reserve(samples->values, &samples->capacity, samples->count + 1, sizeof value);
    samples->values[samples->count++] = value;
}

bool samples_wanted(const Samples *samples) {
    return samples->count == 0 ||
           clock_seconds() - samples->started < (samples->count < 5 ? 2 : samples->seconds);
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double samples_quantile(Samples *samples, double share) {
    if (samples->count == 0) {
        return 0;
    }
    qsort(samples->values, samples->count, sizeof(double), by_size);
    return samples->values[(int)(share * (samples->count - 1))];
}

double samples_spread(const Samples *samples) {
    double mean = 0;
    double squares = 0;
    for (int i = 0; i < samples->count; i++) {
        mean += samples->values[i] / samples->count;
    }
    for (int i = 0; i < samples->count; i++) {
        squares += pow(samples->values[i] - mean, 2);
    }
    return squares > 0 ? sqrt(squares / (samples->count - 1)) / mean : 0;
}

double samples_median(const Samples *samples) {
    Samples sorted = {0};
    for (int i = 0; i < samples->count; i++) {
        samples_add(&sorted, samples->values[i]);
    }
    double lower = samples_quantile(&sorted, 0.5);
    double median = sorted.count ? (lower + sorted.values[sorted.count / 2]) / 2 : 0;
    samples_free(&sorted);
    return median;
}

void samples_free(Samples *samples) {
    free(samples->values);
    *samples = (Samples){0};
}
