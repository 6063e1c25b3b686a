/* Keeping a faction's troops in blocks: adding them, redirecting them and tidying up after them.
 * Nothing here touches the tallies. */
#pragma once

#include "sim/engine.h"

/* The last block, with room for at least one more troop. NULL means too little memory. */
Block *army_open_block(Engine *engine, int32_t faction);

static inline void block_add(Block *block, Point at, Goal goal, uint32_t trait) {
    Columns *troops = block->troops;
    int32_t i = block->count++;
    troops->x[i] = at.x;
    troops->y[i] = at.y;
    troops->goal[i] = goal;
    troops->trait[i] = trait;
    troops->step[i] = (Step){0, 0};
}

/* Gives the oldest `limit` troops with goal `from` the goal `to`, which may be GOAL_FALLEN. */
void army_retarget(Engine *engine, int32_t faction, Goal from, Goal to, int32_t limit);

/* Pours thinned blocks together, so that on average they stay over two thirds full. */
void army_repack(Engine *engine, int32_t faction);

/* Removes every troop, and keeps the blocks for others. */
void army_disband(Engine *engine, int32_t faction);
