/* Flight through terrain. The open sky's own loop flies the troops, by goals that are put in place
 * of theirs for the tick: a star's place on its orbit, or a detour. Then the few in tight places
 * have their steps put right. */
#pragma once

#include "sim/engine.h"

/* Moves the stars along their orbits. It comes before the troops fly. */
void terrain_move_stars(Sim *sim);

/* Flies a block as the kernel does, and does not mark it. */
void terrain_fly(Sim *sim, int32_t faction, Block *block, const Goal *lures, int worker);

/* Logs who came out of the wormholes in this tick. */
void terrain_log_warps(Sim *sim);
