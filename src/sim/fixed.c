#include "sim/fixed.h"

#include <assert.h>

uint32_t fixed_sqrt(uint64_t value) {
    if (value == 0) {
        return 0;
    }
    /* Newton's steps fall toward the root from a power of two above it. */
    uint64_t root = (uint64_t)1 << ((65 - __builtin_clzll(value)) / 2);
    for (;;) {
        uint64_t next = (root + value / root) / 2;
        if (next >= root) {
            return (uint32_t)root;
        }
        root = next;
    }
}

int32_t point_distance(Point a, Point b) {
    return (int32_t)fixed_sqrt((uint64_t)point_distance_squared(a, b));
}

uint64_t random_next(Random *random) {
    random->state += HASH_STRIDE;
    return hash_mix(random->state, 0);
}

int32_t random_below(Random *random, int32_t bound) {
    assert(bound > 0);
    return (int32_t)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + random_below(random, high - low + 1);
}
