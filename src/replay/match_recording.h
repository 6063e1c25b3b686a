/* Recording a match to a replay while it is played. Destroying the match ends the recording. */
#pragma once

#include "match/match.h"

/* Writes the match so far to a replay, and adds to it on every beat, so that a crash loses half a
 * second. A match that is not live must start this before its first order or tick. */
bool match_record(Match *match, const char *path, Error *error);

/* Ends the recording now, which makes the file whole. False if any write to it failed. */
bool match_stop_recording(Match *match, Error *error);

/* The file that match_record was last given, or NULL. It is whole once the match is over. */
const char *match_replay_path(const Match *match);
