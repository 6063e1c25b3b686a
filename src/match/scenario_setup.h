/* A map's scenario as the defaults of a match. */
#pragma once

#include "base/error.h"
#include "match/setup.h"

/* Gives a setup the rivals and the swarm factor of its map's scenario, wherever it has none. A
 * rival that is not installed becomes Normal. The result points into the map. */
MatchSetup setup_with_scenario(MatchSetup setup);

/* Whether any rival is not installed. `notice` then names it, and who plays instead. */
bool setup_lacks_rival(const MatchSetup *setup, Error *notice);
