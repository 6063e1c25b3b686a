/* The slow current in which troops are drawn. It moves each a few units from where the rules have
 * it, the same way for all that are in one place, so straight flight meanders and a cloud folds
 * into veils and eddies. It is a chain of waves, each of which moves what the last one left.
 * Private to src/render. */
#pragma once

#include <stdint.h>

#include "render/geometry.h"

enum {
    CURRENT_WAVES = 4,
    CURRENT_LONG_WAVES = 2, /* these bend; the rest fold, and only dust shows them */
    CURRENT_GRAIN = 8,      /* waves count places in this many parts of a unit */
    CURRENT_REACH = 20,     /* units: no troop is drawn farther from its place */
};

typedef struct Wave {
    int16_t across, up; /* 65536ths of a turn, for each part */
    int16_t phase;
    int16_t push_x, push_y; /* at the crest, in sixteenths of a part */
} Wave;

typedef struct Current {
    Wave waves[CURRENT_WAVES];
} Current;

Current current_at(double tick);

/* Where the long waves carry a place in the world. */
Vec current_carry(const Current *current, Vec world);
