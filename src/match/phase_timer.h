/* A Probe that times each phase of a tick by the monotonic clock. Give `&timer.probe` to
 * sim_use_probe. */
#pragma once

#include "sim/probe.h"

typedef struct PhaseTimer {
    Probe probe;
    int64_t nanoseconds[PHASE_COUNT_OF]; /* spent in each phase since the last reset */
    int64_t ticks;                       /* finished since the last reset */
    Phase phase;                         /* the one that is running, and when it began */
    int64_t began;
} PhaseTimer;

/* Readies a timer, or sets its sums back to zero. Call it between ticks. */
void phase_timer_reset(PhaseTimer *timer);

/* The nanoseconds spent in all phases together. */
int64_t phase_timer_total(const PhaseTimer *timer);
