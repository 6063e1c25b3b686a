/* A move of the selection: a turn and a stretch about the centre, and then a step. */
#pragma once

#include <math.h>

#include "sim/fixed.h"

typedef struct Motion {
    double along, across; /* where one step east goes */
    Point by;
} Motion;

static inline Point motion_apply(Motion motion, Point at) {
    return (Point){(int32_t)lround(at.x * motion.along - at.y * motion.across) + motion.by.x,
                   (int32_t)lround(at.x * motion.across + at.y * motion.along) + motion.by.y};
}
