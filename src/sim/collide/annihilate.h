/* The heart of the collision pass. It cancels the counts of troops inside each cell and then
 * between neighbouring cells, and never pairs troops, so its cost does not grow with density. */
#pragma once

#include "sim/engine.h"

/* Turns the grid's counts into the survivors of each cell, and logs the clashes. */
void annihilate_counts(Sim *sim);
