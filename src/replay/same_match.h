/* Recognises a match in a file. A file that holds only an earlier part of a match can give way to
 * it, and any other cannot, whichever copy of the game wrote it. */
#pragma once

#include "match/match.h"
#include "replay/replay.h"

/* Whether the match began with all that the replay holds. Accepts NULL. */
bool replay_is_earlier_part(const Replay *replay, const Match *match);
