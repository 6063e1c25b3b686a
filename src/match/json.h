/* A match as JSON: the result that commands print, and the state that bots read. Each function
 * returns one line, as a new string with no newline. */
#pragma once

#include "map/map.h"
#include "match/match.h"

/* A match that is not over counts as a timeout. */
char *json_result(const Match *match);

char *json_bot_state(const Map *map, const Sim *sim, const Survey *survey, int32_t faction);

/* The stars of a match as a Jansson list, for other reports to embed. */
struct json_t *json_stars(const Map *map, const Sim *sim);
