/* The result of a match, as the JSON that commands print. */
#pragma once

#include <jansson.h>

#include "match/match.h"

/* One line, as a new string with no newline. A match that is not over counts as a timeout. */
char *json_result(const Match *match);

/* "win", "draw", or for a match that is not over "timeout". */
const char *json_outcome_name(Outcome outcome);

/* A new list of the bots that died, hung or wrote nonsense. */
json_t *json_bot_faults(const Match *match);
