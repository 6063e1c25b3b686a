/* What one worker remembers of the ways through the terrain, so that a troop costs one look at a
 * table however many walls there are. Forgetting changes only the speed. */
#pragma once

#include "sim/store/block.h"
#include "sim/terrain/steering.h"

typedef struct Pilot Pilot;

/* It takes over the routes. NULL, for the routes too, means too little memory. */
Pilot *pilot_create(Routes *routes);
void pilot_destroy(Pilot *pilot);
Routes *pilot_routes(const Pilot *pilot);

/* A troop in a tight patch, before its step. */
typedef struct TightTroop {
    Point from;
    int16_t index, mouth;
} TightTroop;

/* What the terrain makes of a block's goal in one tick. */
typedef struct SteeredBlock {
    _Alignas(64) Goal detours[BLOCK_TROOPS]; /* 0 to fly straight */
    bool diverted;                           /* if not, the detours need not be read */
    TightTroop tight[BLOCK_TROOPS];
    int32_t tight_count;
} SteeredBlock;

/* Finds each troop's way to the target of its route. */
void pilot_steer(Pilot *pilot, const Block *block, Point target, SteeredBlock *steered);

/* Puts right the step that a troop has just flown. Returns whether it went through a wormhole. */
bool pilot_correct(const Pilot *pilot, Block *block, const SteeredBlock *steered,
                   const TightTroop *tight, Goal goal, int32_t tick);
