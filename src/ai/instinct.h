/* What a faction feels about each star: a small integer network from its senses to its urges. The
 * weights are learned by play: see tools/league. */
#pragma once

#include "ai/senses.h"

enum {
    INSTINCT_CELLS = 48,
    STAR_KINDS = SENSE_THEIRS + 1, /* ours, empty and theirs, each with urges of its own */
    WEIGHT_ONE = 1 << 10,
    FULL_CELL = 8 * SENSE_ONE,
};

typedef struct Instincts {
    int16_t cells[INSTINCT_CELLS][SENSE_COUNT];
    int16_t urges[STAR_KINDS][URGE_COUNT][INSTINCT_CELLS];
} Instincts;

/* For a duel, and for three sides. */
extern const Instincts learned[2];

static inline int instinct_kind(const int16_t *senses) {
    return senses[SENSE_OURS] ? SENSE_OURS : senses[SENSE_EMPTY] ? SENSE_EMPTY : SENSE_THEIRS;
}

/* The network's first half, and then the whole of it, for one star. */
void instinct_excite(const Instincts *instincts, const int16_t *senses,
                     int16_t cells[INSTINCT_CELLS]);
void instinct_feel(const Instincts *instincts, const int16_t *senses, int16_t urges[URGE_COUNT]);

/* Gives a stance its urges, if its script has instincts. */
void instinct_urge(const Position *position, const StarReach *reach, Stance *stance);
