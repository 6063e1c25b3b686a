/* The places that a swarm is to pass on the way to its target, in whole units. */
#pragma once

#include "sim/fixed.h"

enum { MOST_TURNS = 8 };

typedef struct Path {
    int32_t count;
    Point turns[MOST_TURNS];
} Path;
