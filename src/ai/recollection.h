/* Carries what a Mind remembers into a turn's stance, and the turn's plans back into the Mind. */
#pragma once

#include "ai/deal/hand.h"
#include "ai/mind.h"

/* Call once a turn. Notes how the match stands, and returns whether it should resign. */
bool recollection_despairs(Mind *mind, const Position *position, int32_t faction);

/* See Stance. */
int32_t recollection_nerve(const Mind *mind, const Position *position, uint64_t seed);

/* Gives a stance its tastes, its plans and what has lately happened at each star. */
void recollection_recall(Mind *mind, const Position *position, uint64_t seed, Stance *stance);

void recollection_keep(Mind *mind, const Deal *deal);
