/* How `sim` and `replay` print the end of a match. */
#pragma once

#include "match/match.h"

/* A few lines for a person, or one line of JSON, on standard output. */
void result_print(const Match *match, bool json);
