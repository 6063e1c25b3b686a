#pragma once

#include "league/league.h"

/* Has a personality play so many matches against the league, learning as it goes, and writes the
 * instincts as C. Those for the other number of sides stay as they are. */
bool teach_instincts(const League *league, const char *who, int matches, const char *path,
                     Error *error);
