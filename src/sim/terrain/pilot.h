/* What one worker remembers of the ways through the terrain, so that a troop costs one look at a
 * table however many walls there are. Forgetting changes only the speed. */
#pragma once

#include "sim/block.h"
#include "sim/terrain/steering.h"

typedef struct Pilot Pilot;

/* It takes over the routes. NULL, for the routes too, means too little memory. */
Pilot *pilot_create(Routes *routes);
void pilot_destroy(Pilot *pilot);
Routes *pilot_routes(const Pilot *pilot);

/* What the terrain makes of a block's goals in one tick. */
typedef struct SteeredBlock {
    _Alignas(64) Goal goals[BLOCK_TROOPS]; /* to fly by */
    struct {
        Point from;
        int16_t troop, mouth;
    } tight[BLOCK_TROOPS];
    int32_t tight_count;
} SteeredBlock;

/* Troops that follow each other in a block with one goal. */
typedef struct GoalRun {
    int32_t first, end;
    Goal straight; /* that goal, with its star where it is now */
    Point target;  /* of their route */
} GoalRun;

/* Fills in the run's goals, and lists those of its troops that are in tight patches. */
void pilot_steer(Pilot *pilot, const Block *block, const GoalRun *run, SteeredBlock *steered);

/* The step that the listed troop with this number has just flown. */
static inline Stride pilot_stride(const Columns *troops, const SteeredBlock *steered,
                                  int32_t number) {
    int32_t i = steered->tight[number].troop;
    return (Stride){steered->tight[number].from,
                    {troops->x[i], troops->y[i]},
                    goal_point(steered->goals[i]),
                    troops->trait[i],
                    steered->tight[number].mouth};
}
