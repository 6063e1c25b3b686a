/* Finding the troops in contested tiles: to count them, and in the next tick to lure them. */
#pragma once

#include "sim/engine.h"

/* Picks the troops of the roster's blocks, and counts each share of those in that share's table. */
void picking_count(const Sim *sim);

/* Fills in each troop's lure from the last pass, and returns them; or NULL if it has none. */
const Lures *picking_lures(const Engine *engine, const RosterEntry *entry, Lures *lures);
