/* A quick guess at how far apart two places are, for choosing which routes are worth finding. It
 * flies over walls, and takes one wormhole at most. */
#pragma once

#include "sim/terrain/terrain.h"

/* In steps of 1/UNIT. */
static inline int32_t beeline(const Terrain *terrain, Point from, Point to) {
    int32_t shortest = point_distance(from, to);
    for (int32_t i = 0; i < 2 * terrain->wormhole_count; i++) {
        const Point *mouths = terrain->wormholes[i / 2].mouths;
        Point in = mouths[i % 2], out = mouths[1 - i % 2];
        if (point_distance_squared(from, in) + point_distance_squared(out, to) <
            (int64_t)shortest * shortest) {
            shortest = min_i32(shortest, point_distance(from, in) + point_distance(out, to));
        }
    }
    return shortest;
}
