/* Troops with one goal that are near each other, summed up for the survey. */
#pragma once

#include <stdlib.h>

#include "sim/goal.h"

enum { GROUP_SUM_REACH = 150 * UNIT };

typedef struct GroupSum {
    Goal goal;
    int32_t count;
    Point first, least, most;
    int64_t sum_x, sum_y;
} GroupSum;

static inline bool group_sum_admits(const GroupSum *sum, Goal goal, Point at) {
    return goal == sum->goal && abs(at.x - sum->first.x) <= GROUP_SUM_REACH &&
           abs(at.y - sum->first.y) <= GROUP_SUM_REACH;
}

static inline void group_sum_join(GroupSum *sum, GroupSum others) {
    sum->count += others.count;
    sum->sum_x += others.sum_x;
    sum->sum_y += others.sum_y;
    sum->least =
        (Point){min_i32(sum->least.x, others.least.x), min_i32(sum->least.y, others.least.y)};
    sum->most = (Point){max_i32(sum->most.x, others.most.x), max_i32(sum->most.y, others.most.y)};
}
