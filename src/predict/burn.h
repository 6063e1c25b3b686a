/* A quick guess at what novas take of a swarm, from the journey of its middle. */
#pragma once

#include "predict/journey.h"

/* Of each thousand troops, those that are likely to get there. */
int32_t burn_survivors(const Terrain *terrain, const Journey *journey);

/* The percent that are likely to burn. */
static inline int32_t burn_percent(const Terrain *terrain, const Journey *journey) {
    return (1000 - burn_survivors(terrain, journey)) / 10;
}

/* The same, had it set out at the best moment of the next 72 beats. */
int32_t burn_least_percent(const Terrain *terrain, const Journey *journey);
