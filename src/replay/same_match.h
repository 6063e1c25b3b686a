/* Recognises a match in a file. A file that holds only an earlier part of a match can give way to
 * it, and any other cannot, whichever copy of the game wrote it. */
#pragma once

#include "match/match.h"
#include "replay/replay.h"

/* Whether both have one map, seed and swarm factor, and people in the same seats. */
bool replay_has_same_start(const Replay *replay, const Match *match);

/* Whether the match began with all that the replay holds. Accepts NULL. */
bool replay_is_earlier_part(const Replay *replay, const Match *match);
