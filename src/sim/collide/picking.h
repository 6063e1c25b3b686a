/* The collision pass's work on single troops: picking and counting those in contested tiles,
 * felling those that were cancelled, and handing the rest their lures. */
#pragma once

#include "sim/engine.h"

/* Picks the troops of a share of the blocks, and counts them in that share's table. */
int64_t picking_count(Sim *sim, Share share);

/* Fells the youngest troops of each cell, as many as the share's table now says. That leaves the
 * table empty. */
int64_t picking_fell(Sim *sim, Share share);

/* Fills in each troop's lure from the last pass, and returns them; or NULL if it has none. */
const Goal *picking_lures(const Engine *engine, int32_t faction, Block *block, Goal *lures);
