/* Integer arithmetic that gives the same answer on every machine: points, distances, hashes and
 * seeded random streams. */
#pragma once

#include <stdint.h>

/* A position in steps of 1/UNIT. y points up. */
typedef struct Point {
    int32_t x, y;
} Point;

/* A stream of random numbers. Any value is a good seed: `Random random = {seed}`. */
typedef struct Random {
    uint64_t state;
} Random;

static inline int32_t min_i32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high) {
    return min_i32(max_i32(value, low), high);
}

static inline int64_t point_distance_squared(Point a, Point b) {
    int64_t dx = (int64_t)a.x - b.x;
    int64_t dy = (int64_t)a.y - b.y;
    return dx * dx + dy * dy;
}

#define HASH_STRIDE 0x9E3779B97F4A7C15U
#define HASH_FIRST_STIR 0xBF58476D1CE4E5B9U
#define HASH_SECOND_STIR 0x94D049BB133111EBU

/* Stirs `value` into `hash`. Every bit of either changes half the bits of the result. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t bits = hash + (value + 1) * HASH_STRIDE;
    bits = (bits ^ bits >> 30) * HASH_FIRST_STIR;
    bits = (bits ^ bits >> 27) * HASH_SECOND_STIR;
    return bits ^ bits >> 31;
}

/* The square root, rounded down. */
uint32_t fixed_sqrt(uint64_t value);

/* The distance in steps of 1/UNIT. Divided by UNIT, it is the flight time in ticks. */
int32_t point_distance(Point a, Point b);

uint64_t random_next(Random *random);

/* A number from 0 to `bound` - 1. */
int32_t random_below(Random *random, int32_t bound);

/* A number from `low` to `high`, both included. */
int32_t random_between(Random *random, int32_t low, int32_t high);
