/* Tunes the mind's numbers by play. All are nudged at once, one way and then the other, in two
 * matches that are otherwise alike, and they move a little toward the side that did better (SPSA).
 */
#pragma once

#include "league/league.h"

/* Tunes `who` against the league's players, for as many sides as its first map has. It starts from
 * the numbers that it was built with, and puts the new ones in their place in the C file at `path`.
 */
bool tune_mind(const League *league, const char *who, int pairs, const char *path, Error *error);
