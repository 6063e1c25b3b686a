/* What novas take of a swarm on its journey. One that fires near the rim of the cloud, or as it
 * lands, may catch all of it or none, so the answer has bounds. */
#pragma once

#include "predict/journey.h"

enum {
    NO_NOVA = -1,
    CLOUD_TICKS = 3 * TICKS_PER_BEAT, /* from the middle of a cloud to its front or its back */
};

typedef struct Burn {
    int32_t nova, tick; /* the first firing that may catch it, or NO_NOVA */
    int32_t least_survive, likely_survive, most_survive; /* of each thousand troops */
} Burn;

/* Counts the firings after the tick `from`. */
Burn burn_on(const Terrain *terrain, const Journey *journey, int32_t from);

/* The percent that a swarm is likely to lose from its setting out. */
int32_t burn_percent(const Terrain *terrain, const Journey *journey);
