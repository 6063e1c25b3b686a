/* Reading the troops themselves, for drawing. Each faction's troops lie oldest first in a row of
 * blocks, as parallel arrays. */
#pragma once

#include "sim/goal.h"
#include "sim/sim.h"
#include "sim/step.h"

/* Troops that fell lately are still here, with GOAL_FALLEN: skip them. The arrays may be
 * read up to the next multiple of TROOP_LANES past `count`. */
typedef struct TroopSpan {
    int32_t count;
    const int32_t *x, *y;
    const Step *step;
    const Goal *goal;
    const uint32_t *trait; /* random bits that a troop keeps for life */
} TroopSpan;

int32_t troops_span_count(const Sim *sim, int32_t faction);

/* Valid until the next order or tick. */
TroopSpan troops_span(const Sim *sim, int32_t faction, int32_t index);

/* The troops as they are stored, in no promised order. Valid until the next order or tick. */
int32_t troops_block_count(const Sim *sim, int32_t faction);
TroopSpan troops_block(const Sim *sim, int32_t faction, int32_t index);
