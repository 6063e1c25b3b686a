/* How one troop follows its route. The world is cut into patches, and all the troops in a patch
 * that are bound for one place fly toward the same point, each offset by its own berth, so that
 * they stay a cloud. They round each corner on a circle, and whatever touches a wall slides along
 * it. */
#pragma once

#include "sim/goal.h"
#include "sim/terrain/routes.h"

enum { PATCH_SHIFT = 12, NO_MOUTH = -1, TICKS_PER_BAR = 4 * TICKS_PER_BEAT };

/* A route to a moving star leads to where it stood at the start of the bar. */
static inline Point steering_target(Orbit orbit, Point home, int32_t tick) {
    return goal_point(
        goal_make(orbit_place(orbit, home, tick - tick % TICKS_PER_BAR), DUTY_GATHER));
}

/* How far from a corner with that much room the middle of a cloud passes it. */
static inline int32_t steering_lane(int32_t room) {
    return min_i32(room / 2, WALL_RADIUS * UNIT + room / 12);
}

typedef struct Way {
    Goal detour; /* what to fly by instead of the goal; 0 to fly straight */
    int16_t
        mouth;  /* the one to go into, as twice its wormhole's number plus its end; or NO_MOUTH */
    bool tight; /* a step from the patch may touch a barrier or that mouth */
} Way;

/* The way from the patch that holds `at`. */
Way steering_way(Routes *routes, Point at, Point target);

/* A troop's step in open sky, before the terrain has had its say. */
typedef struct Stride {
    Point from, to;
    Point toward; /* its detour, or else its goal */
    uint32_t trait;
    int32_t mouth;
} Stride;

/* Where the step really ends: short of a shut gate, along a wall, or out of a wormhole, in which
 * case `*warped` is set. Only a step from a tight patch can differ. */
Point steering_step(Routes *routes, const Stride *stride, int32_t tick, bool *warped);
