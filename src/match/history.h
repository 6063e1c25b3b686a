/* Troops and stars over time, for the results graph. It has a fixed size: when it is full, every
 * other sample goes and samples are taken half as often. */
#pragma once

#include "base/bytes.h"
#include "sim/sim.h"

enum { HISTORY_LIMIT = 512 };

typedef struct HistorySample {
    int32_t tick;
    int32_t troops[FACTION_SLOTS], stars[FACTION_SLOTS];
} HistorySample;

/* Start from zero. The samples are evenly spaced from tick 0, except for the one at the end. */
typedef struct History {
    int32_t count;
    int32_t halvings; /* samples are 1 << halvings beats apart */
    HistorySample samples[HISTORY_LIMIT];
} History;

/* Takes a sample if one is due or the match is over. Call it after every tick. */
void history_note(History *history, const Sim *sim);

void history_write(const History *history, Bytes *bytes);
void history_read(History *history, Reader *reader);
