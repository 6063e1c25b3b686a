/* A troop's order, packed into one word: where it is bound, in quarter
 * units, and what it will do there. No table of orders is needed, because all the unfinished
 * orders of a faction on one star end at the same moment: when it builds or upgrades that star. */
#pragma once

#include <stdbool.h>

#include "sim/fixed.h"
#include "sim/rules.h"

/* Each half holds a coordinate times two, plus one bit of the duty; x is the low half. */
typedef uint32_t Goal;

typedef enum Duty {
    DUTY_GARRISON = 0,
    DUTY_GATHER = 1,      /* fly to a point and circle it */
    DUTY_GUARD = 0x10000, /* fly to a star and join its garrison */
    DUTY_SPEND = 0x10001, /* fly to a star and be spent on it */
} Duty;

enum { QUARTER_SHIFT = 6, DUTY_BITS = 0x10001 };

static inline Goal goal_make(Point at, Duty duty) {
    int32_t half = 1 << (QUARTER_SHIFT - 1);
    uint32_t x = (uint16_t)(((at.x + half) >> QUARTER_SHIFT) * 2);
    uint32_t y = (uint16_t)(((at.y + half) >> QUARTER_SHIFT) * 2);
    return x | y << 16 | (uint32_t)duty;
}

static inline Duty goal_duty(Goal goal) {
    return (Duty)(goal & DUTY_BITS);
}

static inline Goal goal_with_duty(Goal goal, Duty duty) {
    return (goal & ~(Goal)DUTY_BITS) | (Goal)duty;
}

static inline Point goal_point(Goal goal) {
    return (Point){((int16_t)goal >> 1) * (1 << QUARTER_SHIFT),
                   ((int16_t)(goal >> 16) >> 1) * (1 << QUARTER_SHIFT)};
}
