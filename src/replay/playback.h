/* Playing a replay, forwards and backwards. On its way it keeps snapshots within a fixed budget of
 * memory, and a seek starts from the nearest one. */
#pragma once

#include "match/match.h"
#include "replay/replay.h"

typedef struct Playback Playback;

/* Starts at tick 0. The replay must outlive it. 0 threads means every core. NULL on error. */
Playback *playback_create(const Replay *replay, int threads, Error *error);
void playback_destroy(Playback *playback);

/* The match being shown, for match_sim, match_groups, match_history and the like. Never tick it or
 * give it orders. It stays the same match, but a seek replaces its Sim: ask for that again. */
Match *playback_match(Playback *playback);

/* Gives the recorded orders and advances one tick. False, with nothing done, at the end. */
bool playback_tick(Playback *playback);

/* Whether there is nothing more to play. */
bool playback_ended(const Playback *playback);

/* Why the play has parted from the recording, naming the tick, or NULL. It ends there. */
const Error *playback_fault(const Playback *playback);

/* Keeps snapshots from now on, in at most about `bytes` of memory. A viewer calls this at once. */
void playback_keep_snapshots(Playback *playback, size_t bytes);

enum { PLAYBACK_SNAPSHOT_BYTES = 256 << 20 };

/* Moves toward `tick` for about `seconds` at most, and returns true once it is there or at the end.
 * Call it each frame until then, so that the window stays alive during a long seek. */
bool playback_seek(Playback *playback, int32_t tick, double seconds);

/* Plays to the end. True if the file is whole and every hash in it agrees. */
bool playback_verify(Playback *playback, Error *error);

/* A new live match that goes on from this moment with a person playing `faction`. The other seats
 * keep their AI; "normal" stands in for a person, a bot, or a personality that is not installed.
 * Its recording holds the match from the start, and it has no tag. NULL on error. */
Match *playback_take_over(Playback *playback, int32_t faction, Error *error);
