/* Troops with one goal that are near each other, summed up for the survey. */
#pragma once

#include <stdlib.h>

#include "sim/goal.h"

enum { FLOCK_REACH = 150 * UNIT };

typedef struct Flock {
    Goal goal;
    int32_t count;
    Point first, least, most;
    int64_t sum_x, sum_y;
} Flock;

static inline bool flock_admits(const Flock *flock, Goal goal, Point at) {
    return goal == flock->goal && abs(at.x - flock->first.x) <= FLOCK_REACH &&
           abs(at.y - flock->first.y) <= FLOCK_REACH;
}

static inline void flock_join(Flock *flock, Flock others) {
    flock->count += others.count;
    flock->sum_x += others.sum_x;
    flock->sum_y += others.sum_y;
    flock->least =
        (Point){min_i32(flock->least.x, others.least.x), min_i32(flock->least.y, others.least.y)};
    flock->most =
        (Point){max_i32(flock->most.x, others.most.x), max_i32(flock->most.y, others.most.y)};
}
