/* Many headless matches on all cores, each on one thread. Results do not depend on the number of
 * threads, but the order in which matches finish does. */
#pragma once

#include <stdatomic.h>

#include "match/match.h"

typedef struct Batch {
    int count;
    int32_t beats;   /* a match is a timeout after this many; 0 means MATCH_DEFAULT_BEATS */
    int threads;     /* 0 means every core */
    bool keeps_logs; /* so that `finish` can record the match */
    void *context;

    /* Fills in the zeroed setup of match `index`. No two calls of this or `finish` overlap. */
    void (*prepare)(void *context, int index, MatchSetup *setup);

    /* Optional: sees the match after each tick. Calls overlap, but never two with one `worker`,
     * which is under batch_workers(). */
    void (*observe)(void *context, int index, int worker, Match *match);

    /* Sees the match once it is over or has timed out. `done` counts it, for a progress bar. */
    void (*finish)(void *context, int index, int done, const Match *match);

    /* Optional: any thread sets it to stop within a tick. Unfinished matches are dropped. */
    atomic_bool *cancel;
} Batch;

/* How many threads it will use, at most. */
int batch_workers(const Batch *batch);

/* Plays them all, or until cancelled. False if one could not start or ran out of memory, which
 * stops the rest. */
bool batch_run(const Batch *batch, Error *error);

/* The same in parts, for a caller that has other things to do. `batch` must last until the end. */
typedef struct BatchRun BatchRun;
BatchRun *batch_begin(const Batch *batch);

/* Does about a tick of the caller's share. False once that is done. */
bool batch_step(BatchRun *run);

/* Plays whatever is left, and frees the run. */
bool batch_end(BatchRun *run, Error *error);
