#include "samples.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"

Samples samples_start(void) {
    return (Samples){.started = clock_seconds()};
}

void samples_add(Samples *samples, double value) {
    samples->values =
        memory_reserve(samples->values, &samples->capacity, samples->count + 1, sizeof value);
    samples->values[samples->count++] = value;
}

bool samples_wanted(const Samples *samples) {
    return samples->count == 0 ||
           clock_seconds() - samples->started < (samples->count < 5 ? 2 : 0.25);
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

void samples_free(Samples *samples) {
    free(samples->values);
    *samples = (Samples){0};
}
