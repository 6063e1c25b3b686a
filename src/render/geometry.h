/* Positions and boxes for drawing, in floating point. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define TURN 6.28318530718f /* a whole turn, in radians */

typedef struct Vec {
    float x, y;
} Vec;

/* A rectangle, from its top left corner. */
typedef struct Box {
    float x, y, w, h;
} Box;

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec a, float factor) {
    return (Vec){a.x * factor, a.y * factor};
}

static inline float vec_length(Vec a) {
    return sqrtf(a.x * a.x + a.y * a.y);
}

static inline float vec_distance(Vec a, Vec b) {
    return vec_length(vec_sub(a, b));
}

/* The direction from `from` to `to`, one long, or nothing if they are the same. */
static inline Vec vec_toward(Vec from, Vec to) {
    float distance = vec_distance(from, to);
    return vec_scale(vec_sub(to, from), distance > 0 ? 1 / distance : 0);
}

/* The place on a circle on screen, `turns` clockwise from the top. */
static inline Vec vec_around(Vec centre, float radius, float turns) {
    return (Vec){centre.x + radius * sinf(turns * TURN), centre.y - radius * cosf(turns * TURN)};
}

static inline float float_min(float a, float b) {
    return a < b ? a : b;
}

static inline float float_max(float a, float b) {
    return a > b ? a : b;
}

static inline float float_clamp(float value, float low, float high) {
    return float_min(float_max(value, low), high);
}

static inline float float_mix(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline Vec vec_mix(Vec from, Vec to, float share) {
    return (Vec){float_mix(from.x, to.x, share), float_mix(from.y, to.y, share)};
}

static inline bool box_contains(Box box, Vec at) {
    return at.x >= box.x && at.x < box.x + box.w && at.y >= box.y && at.y < box.y + box.h;
}

static inline bool box_overlaps(Box a, Box b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline Vec box_centre(Box box) {
    return (Vec){box.x + box.w / 2, box.y + box.h / 2};
}

/* Smaller by `margin` on every side, or larger if it is negative. */
static inline Box box_inset(Box box, float margin) {
    return (Box){box.x + margin, box.y + margin, box.w - 2 * margin, box.h - 2 * margin};
}

/* The box with these two opposite corners. */
static inline Box box_between(Vec a, Vec b) {
    return (Box){float_min(a.x, b.x), float_min(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}
