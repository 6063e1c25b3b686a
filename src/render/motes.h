/* Troops as they are drawn: a span of the Sim's own, or copies of some from a few ticks ago, which
 * fly straight on. Private to src/render. */
#pragma once

#include "render/current.h"
#include "render/vectors.h"
#include "sim/troops.h"

typedef struct Motes {
    TroopSpan span;
    Goal goal;
    int32_t star;           /* that the goal names, or NO_STAR */
    const uint8_t *weights; /* the troops that each shows, or NULL for one */
    float ahead;            /* ticks to fly on from the span's places; back, if negative */
} Motes;

/* How far from its whole quarter units each is drawn, in steps. */
typedef struct Drift {
    int16_t x[SPAN_TROOPS], y[SPAN_TROOPS];
} Drift;

/* Flies them ahead, scatters them a little, which hides the cells in which troops meet, and carries
 * them through the current. */
void motes_drift(const Motes *motes, const Current *current, Drift *drift);

/* Lists the indices of those that are marked with 1, not 0, and returns how many. The marks are
 * read up to the span's padded count. */
int32_t span_list_marked(const TroopSpan *span, const uint8_t *marks, uint16_t *restrict indices);

/* The count in whole vectors, up to which a span may be read. */
static inline int32_t span_padded(const TroopSpan *span) {
    return (span->count + TROOP_LANES - 1) & -TROOP_LANES;
}

/* Starts to fetch TROOP_LANES troops from memory. */
ALWAYS_INLINE void span_fetch(const TroopSpan *span, int32_t first) {
    first = min_i32(first, span->count);
    __builtin_prefetch(span->x + first);
    __builtin_prefetch(span->y + first);
    __builtin_prefetch(span->rest + first);
    __builtin_prefetch(span->trait_low + first);
    __builtin_prefetch(span->trait_high + first);
    __builtin_prefetch(span->step + first);
}

/* The top half of a trait times `stir`: its own bits decide where in its swarm a troop flies. */
static inline uint16_t trait_stirred(uint16_t low, uint16_t high, uint32_t stir) {
    uint16_t carried = (uint16_t)((uint32_t)low * (uint16_t)stir >> 16);
    return (uint16_t)(carried + low * (stir >> 16) + high * (stir & 0xFFFF));
}

/* Every sample of troops is of those whose traits, times this, are the lowest. So it is the same
 * from frame to frame, and a smaller sample is part of a larger. */
#define RANK_STIR 0x85EBCA6BU
