/* What a personality's script sets. docs/ai.md describes each key. Troops are counted at swarm 1,
 * times are in beats, and weights are percentages, where 0 turns a behaviour off. */
#pragma once

#include "ai/ai.h"
#include "base/bytes.h"

enum { MAX_GATHER = AI_MAX_ORDERS / 2, NAME_BYTES = 64, ABOUT_BYTES = 256 };

typedef struct Traits {
    int32_t pause, gather, foresight, whim;                /* [skill] */
    int32_t build, upgrade, capture, raid, pounce, punish; /* [weights] */
    int32_t defend, recall, dodge, advance, resign;        /* [behaviours] */
    int32_t chip, feint, bait;                             /* and its tricks */
    int32_t margin, reserve, respect, demand, balance;     /* [temper] */
    int32_t patience, truce, lead, endgame;
} Traits;

struct Personality {
    char name[NAME_BYTES], about[ABOUT_BYTES];
    Traits traits;
};

void personality_write(const Personality *personality, Bytes *bytes);

/* Fails the reader if the bytes are no personality that a script could give. */
void personality_read(Personality *personality, Reader *reader);
