/* Where a group has got to since the survey that found it. Surveys come once a beat, which is short
 * enough to take its way as straight. */
#pragma once

#include "sim/groups.h"
#include "sim/terrain/geometry.h"

/* Its middle after so many more ticks, which need not be whole. */
static inline Point group_place_after(const Group *group, float ticks) {
    Point way = point_minus(group->to.at, group->at);
    int32_t length = max_i32(point_length(way), 1);
    int32_t flown = ticks * UNIT < (float)length ? (int32_t)(ticks * UNIT) : length;
    return point_plus(group->at, point_scaled(way, flown, length));
}
