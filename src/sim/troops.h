/* Reading the troops themselves. A faction's troops lie in runs that share a goal, and a run's lie
 * in spans of parallel arrays, in no promised order. Either may be empty. All of it is valid until
 * the next order, tick or walk. */
#pragma once

#include "sim/sim.h"
#include "sim/span.h"

typedef struct TroopRun {
    Goal goal;
    int32_t count, span_count;
    int32_t star; /* that the goal names, or NO_STAR */
} TroopRun;

typedef struct TroopSpan {
    int32_t count;
    uint8_t serial;       /* fixed; a garrison flies when the tick plus this is a multiple of 8 */
    int32_t lag;          /* ticks that it has yet to fly: under 16, and 0 outside garrisons */
    Point carry;          /* how far its star has moved in those ticks */
    Bounds bounds;        /* they hold all its troops as they are now */
    const int16_t *x, *y; /* in quarter units */
    const uint16_t *rest; /* of x in the low byte and of y in the high one: 0 to 63 steps */
    const uint16_t *trait_low, *trait_high; /* random bits that a troop keeps for life */
    const Step *step;
} TroopSpan;

int32_t troops_run_count(const Sim *sim, int32_t faction);
TroopRun troops_run(const Sim *sim, int32_t faction, int32_t run);

/* As it is stored, with no flight made up. Threads may ask for different spans at once, but never
 * for the same one. */
TroopSpan troops_span(const Sim *sim, int32_t faction, int32_t run, int32_t index);

/* Brought up to date, which changes no result. */
TroopSpan troops_span_now(const Sim *sim, int32_t faction, int32_t run, int32_t index);

static inline Point span_place(const TroopSpan *span, int32_t i) {
    return from_quarters(span->x[i], span->y[i], span->rest[i]);
}

static inline uint32_t span_trait(const TroopSpan *span, int32_t i) {
    return (uint32_t)span->trait_high[i] << 16 | span->trait_low[i];
}

typedef struct Troop {
    Point at;
    Goal goal;
    uint32_t trait;
} Troop;

typedef void TroopVisit(void *context, Troop troop);

/* Shows each of a faction's troops as it is now, the oldest first. */
void troops_walk(const Sim *sim, int32_t faction, TroopVisit *visit, void *context);

/* The same, into room for all that the faction has alive. */
void troops_list(const Sim *sim, int32_t faction, Troop *troops);
