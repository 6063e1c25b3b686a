/* Flight through terrain. The open sky's own loop flies the troops, some by detours that are put in
 * place of their goal for the tick. Then the few in tight places
 * have their steps put right. */
#pragma once

#include "sim/engine.h"

/* Moves the stars along their orbits. It comes before the troops fly. */
void terrain_move_stars(Sim *sim);

/* Flies a block as the kernel does, among walls and wormholes. */
void terrain_fly(const Sim *sim, const Run *run, Block *block, Guidance *guidance, int worker);

/* Logs who came out of the wormholes in this tick. */
void terrain_log_warps(Sim *sim);
