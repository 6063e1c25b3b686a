/* The heart of the collision pass. It cancels the counts of troops inside each cell and then
 * between neighbouring cells, and never pairs troops, so its cost does not grow with density. */
#pragma once

#include "sim/engine.h"

/* Turns each share's counts into its losses, leaves the contests with the cells that still hold
 * troops, and logs the clashes. Returns whether there were any. */
bool annihilate_counts(Sim *sim);
