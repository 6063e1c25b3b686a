/* The replicas that a follower seeks from. They are evenly spaced, and when they outgrow their
 * budget every other one goes, so they always span all that has been played. */
#pragma once

#include "match/history.h"
#include "sim/replica.h"

typedef struct Keyframe {
    int32_t tick;
    Replica *sim;
    Bytes history;
    size_t size;
} Keyframe;

/* Start from zero, which keeps none until `budget` is set. */
typedef struct Keyframes {
    Keyframe *frames; /* by tick */
    int count, capacity;
    int halvings;
    size_t budget, used;
} Keyframes;

/* Keeps the match as it stands, if a keyframe is due and fits. */
void keyframes_offer(Keyframes *keyframes, const Sim *sim, const History *history);

/* The last one at or before `tick`, or NULL. */
const Keyframe *keyframes_find(const Keyframes *keyframes, int32_t tick);

void keyframes_free(Keyframes *keyframes);
