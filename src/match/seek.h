/* Moving a follower to any tick of its log. On its way it keeps snapshots within a fixed budget of
 * memory, and a seek starts from the nearest one. */
#pragma once

#include "match/match.h"

/* For a replay; and for a match in play, whose frames must not wait for a large copy. */
enum { SEEK_SNAPSHOT_BYTES = 256 << 20, PLAY_SNAPSHOT_BYTES = 16 << 20 };

/* Keeps snapshots from now on, in at most about `bytes` of memory. A viewer calls this at once. */
void match_keep_snapshots(Match *match, size_t bytes);

/* Whether a seek would begin by rebuilding the Sim, which cannot be done a little at a time. */
bool match_seek_jumps(const Match *match, int32_t tick);

/* Moves toward `tick` for about `seconds` at most, and returns true once it is there or finished.
 * Call it each frame until then, so that the window stays alive during a long seek. */
bool match_seek(Match *match, int32_t tick, double seconds);

/* A follower of the same match from its start, with its snapshots, to seek in and then lead from.
 * Until then `match` must stay as it is. NULL on error. */
Match *match_retrace(const Match *match, Error *error);
