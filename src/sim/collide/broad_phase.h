/* The coarse filter of the collision pass: from the tiles that each faction marked, the few in
 * which enemies can touch or veer. */
#pragma once

#include "sim/engine.h"

/* Draws this tick's drift. It comes before any marking. */
void broad_phase_begin(Sim *sim);

/* Marks the tiles of a block's troops in that worker's own table. */
void broad_phase_mark(Sim *sim, int32_t faction, Block *block, int worker);

/* Replaces the last pass's contests with those that the marks show, and wipes the marks. */
void broad_phase_find(Sim *sim);

/* Picks a block's living troops that stand in contested tiles, and lists their cells. */
void broad_phase_pick(Sim *sim, int32_t faction, Block *block, int worker);
