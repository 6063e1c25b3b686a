/* What the troops' storage and its readers both know. */
#pragma once

#include <stdbool.h>

#include "sim/goal.h"

enum {
    STEP_SCALE = 4,     /* a Step times this is in steps of 1/UNIT */
    TROOP_LANES = 32,   /* a span's arrays may be read up to the next multiple of this */
    SPAN_TROOPS = 1024, /* the most in a span */
    REST_MASK = (1 << QUARTER_SHIFT) - 1,
};

/* How far a troop flew in its last tick. Draw it at its position minus some share of this. */
typedef struct Step {
    int8_t x, y;
} Step;

/* In quarter units, edges included. */
typedef struct Bounds {
    int16_t left, bottom, right, top;
} Bounds;

#define NO_BOUNDS ((Bounds){INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN})

static inline Point in_quarters(Point at) {
    return (Point){at.x >> QUARTER_SHIFT, at.y >> QUARTER_SHIFT};
}

/* A position from its quarter units, and the rest of x and of y in a low and a high byte. */
static inline Point from_quarters(int16_t x, int16_t y, uint16_t rest) {
    return (Point){x * (1 << QUARTER_SHIFT) + (rest & REST_MASK),
                   y * (1 << QUARTER_SHIFT) + (rest >> 8)};
}

static inline int16_t bounds_edge(int64_t position) {
    position >>= QUARTER_SHIFT;
    return (int16_t)(position < INT16_MIN   ? INT16_MIN
                     : position > INT16_MAX ? INT16_MAX
                                            : position);
}

static inline Bounds bounds_around(Point at, int64_t reach) {
    return (Bounds){bounds_edge(at.x - reach), bounds_edge(at.y - reach), bounds_edge(at.x + reach),
                    bounds_edge(at.y + reach)};
}

static inline Bounds bounds_join(Bounds a, Bounds b) {
    return (Bounds){(int16_t)min_i32(a.left, b.left), (int16_t)min_i32(a.bottom, b.bottom),
                    (int16_t)max_i32(a.right, b.right), (int16_t)max_i32(a.top, b.top)};
}

static inline bool bounds_equal(Bounds a, Bounds b) {
    return a.left == b.left && a.bottom == b.bottom && a.right == b.right && a.top == b.top;
}

static inline bool bounds_meet(Bounds a, Bounds b) {
    return a.right >= b.left && a.left <= b.right && a.top >= b.bottom && a.bottom <= b.top;
}

/* How far the farthest corner is from a point along each axis, in steps. */
static inline Point bounds_farthest(Bounds bounds, Point from) {
    Point least = from_quarters(bounds.left, bounds.bottom, 0);
    Point most = from_quarters(bounds.right, bounds.top, REST_MASK << 8 | REST_MASK);
    return (Point){max_i32(from.x - least.x, most.x - from.x),
                   max_i32(from.y - least.y, most.y - from.y)};
}
