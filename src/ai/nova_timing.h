/* When to set out, so that novas take as little as they can. */
#pragma once

#include "predict/journey.h"

/* The percent that novas take of a swarm on this journey, even if it leaves at the best moment. */
int32_t nova_timing_toll(const Terrain *terrain, const Journey *journey);

/* 0 if no later moment is much safer from novas than this one. Otherwise the beats until one that
 * is, which are at least `soonest`. */
int32_t nova_timing_wait(const Sim *sim, Point from, int32_t star, int32_t soonest);
