/* Going through a faction's troops by age, which is no part of how they are stored. */
#pragma once

#include "sim/engine.h"

typedef void AgeVisit(void *context, const RosterEntry *entry, int32_t index);

/* Visits each troop, up to date and the oldest first. It reorders the troops within their blocks.
 */
void ages_walk(const Sim *sim, int32_t faction, AgeVisit *visit, void *context);

/* The first of the ages of so many new troops. When ages run out, the living are numbered anew. */
Age ages_take(Sim *sim, int32_t faction, int32_t troops);
