/* A way to watch a tick's cost from outside. The simulation has no clock: it names each phase as it
 * starts, and whoever holds the probe does the timing. */
#pragma once

#include <stdint.h>

typedef enum Phase {
    PHASE_MOVE,   /* fly */
    PHASE_STARS,  /* arrivals, production, healing and the end */
    PHASE_TILES,  /* mark the tiles, and find those that have an enemy near */
    PHASE_COUNT,  /* pick the troops in them, and count those by cell */
    PHASE_CANCEL, /* cancel the counts */
    PHASE_REMOVE, /* remove the troops that were cancelled */
    PHASE_VEER,   /* work out where the survivors will veer */
    PHASE_COUNT_OF,
    PHASE_IDLE = PHASE_COUNT_OF, /* the tick is over */
} Phase;

typedef struct Probe {
    void (*enter)(struct Probe *probe, Phase phase);
} Probe;

/* Exact counts of work, the same on every run. */
typedef struct Work {
    int64_t moved;       /* troops in flight or in garrisons */
    int64_t tiles_swept; /* tiles looked at for enemies */
    int64_t contested;   /* tiles with an enemy near */
    int64_t counted;     /* troops in those tiles */
    int64_t cancelled;   /* cells and pairs of cells in which troops annihilated */
    int64_t allocations;
    /* All the work, counted in looks at a troop, and the part of it that the others wait for if the
     * threads are equally fast. The first over the second is what the threads can gain. */
    int64_t all_threads, busiest_thread;
} Work;

const char *phase_name(Phase phase);
