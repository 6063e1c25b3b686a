/* Points as vectors, and line segments, in integers. */
#pragma once

#include <stdbool.h>

#include "sim/fixed.h"

typedef struct Segment {
    Point from, to;
} Segment;

static inline Point point_plus(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline bool point_equals(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline int64_t point_dot(Point a, Point b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Positive if `b` points to the left of `a`. */
static inline int64_t point_cross(Point a, Point b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

/* A quarter turn to the left. */
static inline Point point_left(Point way) {
    return (Point){-way.y, way.x};
}

static inline int32_t point_length(Point way) {
    return point_distance(way, (Point){0, 0});
}

static inline Point point_scaled(Point way, int64_t times, int64_t over) {
    return (Point){(int32_t)(way.x * times / over), (int32_t)(way.y * times / over)};
}

/* The same direction with another length. No direction at all counts as east. */
static inline Point point_resized(Point way, int32_t length) {
    int32_t now = point_length(way);
    return now ? point_scaled(way, length, now) : (Point){length, 0};
}

static inline bool point_within(Point a, Point b, int32_t reach) {
    return point_distance_squared(a, b) < (int64_t)reach * reach;
}

/* The point of a segment that is nearest to `at`. All lie within 2^21 steps of each other. */
static inline Point segment_nearest(Segment segment, Point at) {
    Point way = point_minus(segment.to, segment.from);
    int64_t along = point_dot(point_minus(at, segment.from), way);
    int64_t whole = point_dot(way, way);
    if (along <= 0 || along >= whole) {
        return along <= 0 ? segment.from : segment.to;
    }
    int shift = whole >> 36 ? 8 : 0;
    return point_plus(segment.from, point_scaled(way, along >> shift, whole >> shift));
}

static inline bool segment_straddles(Segment line, Segment other) {
    Point way = point_minus(line.to, line.from);
    int64_t first = point_cross(way, point_minus(other.from, line.from));
    int64_t second = point_cross(way, point_minus(other.to, line.from));
    return (first <= 0 || second <= 0) && (first >= 0 || second >= 0);
}

/* Whether two segments cross or touch. */
static inline bool segments_meet(Segment a, Segment b) {
    return segment_straddles(a, b) && segment_straddles(b, a) &&
           max_i32(a.from.x, a.to.x) >= min_i32(b.from.x, b.to.x) &&
           max_i32(b.from.x, b.to.x) >= min_i32(a.from.x, a.to.x) &&
           max_i32(a.from.y, a.to.y) >= min_i32(b.from.y, b.to.y) &&
           max_i32(b.from.y, b.to.y) >= min_i32(a.from.y, a.to.y);
}

/* Whether two segments come within `reach` of each other. */
static inline bool segments_within(Segment a, Segment b, int32_t reach) {
    return segments_meet(a, b) || point_within(a.from, segment_nearest(b, a.from), reach) ||
           point_within(a.to, segment_nearest(b, a.to), reach) ||
           point_within(b.from, segment_nearest(a, b.from), reach) ||
           point_within(b.to, segment_nearest(a, b.to), reach);
}
