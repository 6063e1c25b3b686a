/* The middle of the results: the graph of chances, what each rival cost, and the turning points. */
#pragma once

#include "flow/results.h"

/* `pointed` is the turning point that the player is at, which it keeps up to date. */
MatchRequest results_review_run(const Results *results, App *app, Box room, int *pointed);
