/* The heart of the collision pass. It cancels the counts of troops inside each cell and then
 * between neighbouring cells, and never pairs troops, so its cost does not grow with density. */
#pragma once

#include "sim/engine.h"

/* Turns the shares' counts into each cell's survivors, and logs the clashes. Returns whether there
 * were any. */
bool annihilate_counts(Sim *sim);
