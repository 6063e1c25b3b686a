/* Holding our stars. Help stays where it is until the last safe moment, so a feint moves nothing.
 */
#pragma once

#include "ai/deal/hand.h"

/* Answers the fleets that are bound for our stars, each with troops of its own. */
void defence_meet_attacks(Deal *deal);

/* Keeps within reach of each star enough for whatever could get there first. One army may cover
 * many stars, just as one threatens many. */
void defence_cover(Deal *deal);
