/* The numbers of a troop's flight, and where its berth lies. The kernels do the flying, by the
 * arithmetic of docs/rules.md, in 16-bit quarter units.
 *
 * Each troop has a berth that circles its goal, and heads straight for it. So a swarm is a loose
 * cloud, a garrison orbits, and no garrison can leave the disc that holds the berths. */
#pragma once

#include <stdlib.h>

#include "sim/goal.h"

enum {
    RING_INNER = 22 * 32,  /* a garrison's nearest berth, in 32nds of a unit */
    FUNNEL_SQUARED = 8191, /* nearer to a star than this, in units squared, a cloud narrows */
    SPEND_SQUARED = 29 * 29,
    JOIN_SQUARED = 72 * 72, /* both leave room for the tick's own step */
    NEAR_CLAMP = 511,
    FAN_FROM = 128 * 4, /* farther from its goal than this, in quarter units, a cloud fans out */
    FAN_MOST = 2047,
    SCATTER = 40503, /* 65536 over the golden ratio */
    TARGET_EDGE = (WORLD_LIMIT + 72) * 4,
    FASTEST_ORBIT = 84,
    SLOWEST_NORM = 4096, /* within 16 units of its target a troop eases in */
    SETTLED = 40,        /* within so many quarter units along each axis, it has done so for good */
    NO_LURE = 0,
};

/* The product of two 16-bit numbers over 32768, rounded. */
static inline int32_t scale_q15(int32_t a, int32_t b) {
    return (a * b + 0x4000) >> 15;
}

/* 4096 times the sine of an angle in 65536ths of a turn, to 1%: a parabola, bent once. */
static inline int32_t flight_sine(uint32_t angle) {
    int32_t turn = (int16_t)angle;
    int32_t parabola = scale_q15(turn, 32767 - abs(turn));
    return scale_q15(parabola, 12288 + (abs(parabola) >> 1));
}

/* From 0 to 510, most often near the middle: how far out a troop's berth lies. */
static inline int32_t trait_reach(uint32_t trait) {
    return (int32_t)((trait >> 16 & 255) + (trait >> 24));
}

/* The way from a troop's goal to its berth, in quarter units, for a radius in 32nds of a unit.
 * `clock` is the tick, or minus the tick in matches whose orbits turn clockwise. */
static inline Point flight_berth(uint32_t trait, int32_t radius, uint16_t clock) {
    uint32_t rate = (uint32_t)(FASTEST_ORBIT - (trait_reach(trait) >> 3)) + (trait & 15);
    uint32_t angle = trait + rate * clock;
    return (Point){scale_q15(radius, flight_sine(angle + 0x4000)),
                   scale_q15(radius, flight_sine(angle))};
}

/* A lure is the point that a tile's troops veer toward. It is packed like a goal, with a duty bit
 * set so that it is never NO_LURE. */
static inline Goal lure_make(Point at) {
    return goal_make(at, DUTY_GATHER);
}
