/* What the reader and the writer of replays agree on. A replay is one head, a chunk for each beat,
 * and an end. Beats are cut in their middle, so that hashing every troop never shares a tick with
 * production or with the players' turn. */
#pragma once

#include "match/chunk.h"
#include "sim/rules.h"

#define REPLAY_FORMAT ((ChunkFormat){"SBREPLAY", "replay", 1})

enum { REPLAY_HEAD = 'H', REPLAY_BEAT = 'B', REPLAY_END = 'E' };

enum { REPLAY_HASH_PHASE = TICKS_PER_BEAT / 2 };

/* The tick at which hash `index` is taken. Index -1 gives the start of the match. */
static inline int32_t replay_hash_tick(int index) {
    return index < 0 ? 0 : index * TICKS_PER_BEAT + REPLAY_HASH_PHASE;
}

/* How many hashes a match has after `tick` ticks. */
static inline int replay_hashes_by(int32_t tick) {
    return (tick + TICKS_PER_BEAT - REPLAY_HASH_PHASE) / TICKS_PER_BEAT;
}
