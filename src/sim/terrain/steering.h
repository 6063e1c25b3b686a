/* How a troop follows its route. */
#pragma once

#include "sim/terrain/routes.h"

/* A route to a moving star leads to where it stood at the start of the bar. */
static inline Point steering_target(Orbit orbit, Point home, int32_t tick) {
    return orbit_place(orbit, home, tick - tick % (4 * TICKS_PER_BEAT));
}

/* How far from a corner the middle of a cloud passes it. */
static inline int32_t steering_lane(Turn turn, Point from) {
    (void)from;
    return min_i32(turn.room / 2, 44 * UNIT);
}
