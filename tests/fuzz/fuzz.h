/* What the fuzz targets share. Each one feeds a parser and then uses what it accepted, since a
 * value that should have been refused does its harm later. */
#pragma once

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "match/match.h"
#include "replay/replay.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Mends the checksums of a replay or save, and of a replay inside it, so that the fuzzer gets
 * behind them. */
void fuzz_reseal(uint8_t *data, size_t size);

/* Whether a match is small enough to play thousands of times. Large ones are legal, only slow. */
bool fuzz_is_small(const struct Map *map, int32_t swarm);

/* A Sim of three factions, with swarms on their way. */
Sim *fuzz_sim(void);
