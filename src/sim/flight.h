/* How one troop flies for one tick: the arithmetic of docs/rules.md, in 16-bit quarter units so
 * that the vector path can do sixteen at once and get the very same bits.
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
    NO_LURE = 0,
};

/* First guesses at 256 * sqrt(4096 / norm), by the norm's top four bits. */
#define INVERSE_ROOT_GUESSES 0, 0, 228, 193, 170, 154, 142, 132, 124, 117, 112, 107, 102, 98, 95, 92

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

/* What a long way adds to a berth's radius: up to an eighth of the way. */
static inline int32_t flight_fan(uint32_t trait, int32_t dx, int32_t dy) {
    int32_t length = (abs(dx) + abs(dy) + max_i32(abs(dx), abs(dy)) + 1) >> 1;
    return scale_q15(trait_reach(trait) * 64, clamp_i32(length - FAN_FROM, 0, FAN_MOST));
}

/* A troop in flight takes its berth from this instead of its trait, or else a ring that left a star
 * would fly on as a ring. */
static inline uint32_t trait_scattered(uint32_t trait) {
    return (trait * SCATTER) << 16 | (uint16_t)((trait >> 16) * SCATTER);
}

/* The square of a short distance in units, from its sides in quarter units. */
static inline int32_t flight_near_squared(int32_t dx, int32_t dy) {
    dx = min_i32(abs(dx), NEAR_CLAMP);
    dy = min_i32(abs(dy), NEAR_CLAMP);
    return (dx * dx >> 4) + (dy * dy >> 4);
}

/* One unit along a way given in quarter units, or a sixteenth of a way shorter than 16 units. */
static inline Point flight_step(int32_t dx, int32_t dy) {
    static const uint8_t guesses[16] = {INVERSE_ROOT_GUESSES};
    int32_t stretch = 1 << (__builtin_clz((unsigned)(abs(dx) | abs(dy) | 64)) - 17);
    dx *= stretch;
    dy *= stretch;
    int32_t norm = max_i32((dx * dx >> 16) + (dy * dy >> 16), SLOWEST_NORM);
    int32_t inverse = guesses[norm >> 11] * 64;
    for (int round = 0; round < 2; round++) {
        int32_t shortfall = 1024 - scale_q15(scale_q15(inverse, inverse), norm);
        inverse += scale_q15(inverse, shortfall * 16);
    }
    inverse = scale_q15(inverse, 1024);
    return (Point){scale_q15(dx, inverse), scale_q15(dy, inverse)};
}

/* A lure is the point that a tile's troops veer toward. It is packed like a goal, with a duty bit
 * set so that it is never NO_LURE. */
static inline Goal lure_make(Point at) {
    return goal_make(at, DUTY_GATHER);
}
