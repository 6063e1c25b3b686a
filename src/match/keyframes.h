/* The replicas that a seek starts from. They are evenly spaced, and when they outgrow their budget
 * every other one goes, so they always span all that has been played. */
#pragma once

#include "sim/replica.h"

typedef struct Keyframe {
    int32_t tick;
    Replica *sim;
    size_t size;
    int users; /* matches with the same past share it */
} Keyframe;

/* Start from zero, which keeps none until `budget` is set. */
typedef struct Keyframes {
    Keyframe **frames; /* by tick */
    int count, capacity;
    int halvings;
    size_t budget, used;
} Keyframes;

/* Keeps the match as it stands, if a keyframe is due and fits. */
void keyframes_offer(Keyframes *keyframes, const Sim *sim);

/* The last one at or before `tick`, or NULL. */
const Keyframe *keyframes_find(const Keyframes *keyframes, int32_t tick);

/* Another list of the same keyframes, with the same budget. */
Keyframes keyframes_share(const Keyframes *keyframes);

void keyframes_drop_after(Keyframes *keyframes, int32_t tick);
void keyframes_free(Keyframes *keyframes);
