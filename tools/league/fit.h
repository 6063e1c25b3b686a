/* Fits the judge's weights to the results of the league's matches. */
#pragma once

#include "league/league.h"

/* Writes them to `path` as C, and prints how well they do on the maps that it left out. */
bool fit_judge(const League *league, int matches, const char *path, Error *error);

/* Prints how well the judge does in matches of equals, beside five plain totals that are fitted to
 * those very matches. */
void fit_check(const League *league, int matches);
