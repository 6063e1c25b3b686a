/* A match as JSON: the result that commands print, and the state that bots read. A function that
 * returns text gives one line, as a new string with no newline. */
#pragma once

#include <stdio.h>

#include "map/map.h"
#include "match/match.h"

/* A match that is not over counts as a timeout. */
char *json_result(const Match *match);

char *json_bot_state(const Map *map, const Sim *sim, const Survey *survey, int32_t faction);

/* The stars of a map, as they stand in some match, in a Jansson list, for other reports to embed.
 */
struct json_t *json_stars(const Map *map, const Star *stars);

/* A Jansson string of any bytes, such as a path's. Those that are not UTF-8 become question marks.
 */
struct json_t *json_label(const char *text);

/* "win", "draw", or for a match that is not over "timeout". */
const char *json_outcome_name(Outcome outcome);

/* Prints a report as one line, with reals to so many digits, and releases it. */
void json_print(struct json_t *report, int digits, FILE *out);
