/* The coarse filter of the collision pass: from the tiles that each faction marked, the few in
 * which enemies can touch or veer.
 *
 * Most troops are nowhere near an enemy. So every few ticks a survey marks them all, and finds the
 * blocks that an enemy could come near before the next. Only those are marked in between. */
#pragma once

#include "sim/engine.h"

/* Troops appear and leap only on beats, which are all surveyed, and at wormholes, which are always
 * watched. Otherwise two close by under 32 units in this many ticks. */
enum { SURVEY_TICKS = 8 };

/* Draws this tick's drift. It comes before any marking. */
void broad_phase_begin(Sim *sim, bool surveying);

static inline bool broad_phase_wants(const Grid *grid, const Block *block) {
    return block->watched || grid->surveying || grid->watch_all;
}

/* Where a worker marks a faction's troops. */
static inline Marking broad_phase_marking(const Grid *grid, int32_t faction, int worker) {
    return (Marking){grid->marks[worker]->tiles[faction - 1], grid->drift};
}

/* Call this for each block that a worker has marked. */
void broad_phase_marked(Grid *grid, Block *block, int worker);

/* Replaces the last pass's contests with those that the marks show, and wipes the marks. False
 * means too little memory. */
bool broad_phase_find(Sim *sim);

/* Whether any tile of a box has its byte set in a table. It may say so of a large box anyway. */
bool broad_phase_box_may_hit(const uint8_t *table, TileBox box);
