/* Timing a scene's ticks on a machine that has other things to do. A tick does the same work in
 * every playing, and noise can only add to its time, so each tick keeps the best that it has had.
 */
#pragma once

#include "samples.h"
#include "trace.h"

/* A tick's time is spent in its phases, and the rest in the survey, the AI and its orders. */
enum { PART_PLAYERS = PHASE_COUNT_OF, PARTS };

typedef struct Tick {
    double nanoseconds, troops;
    float pace;         /* the core's when it took that time, or 0 on several threads */
    float parts[PARTS]; /* in nanoseconds, or all 0 if no playing has watched them */
} Tick;

typedef struct Ticks {
    Tick *items;
    int count, capacity;
} Ticks;

/* One playing of a scene. */
typedef struct Playing {
    Ticks ticks;
    double wall_nanoseconds, processor_nanoseconds, troops; /* summed, noise included */
} Playing;

/* Plays a run to its end. If `watched`, the phases are timed too, and go to `trace` unless that is
 * NULL. Each reading of the pace is added to `paces`. */
Playing ticks_play(Run *run, int threads, bool watched, Trace *trace, Samples *paces);

/* Keeps the better time of each tick, and of each part of it. */
void ticks_keep_best(Ticks *best, const Ticks *played);

/* The sum of them all. */
Tick ticks_total(const Ticks *ticks);

/* What they cost a troop. A tick that met a pace well over `quiet_pace` is scaled back to it. */
double ticks_cost(const Ticks *ticks, double quiet_pace);

/* The worst tick's cost a troop over the median of ticks with about as many troops. */
double ticks_spike(const Ticks *ticks);

/* The phase's name, or "players". */
const char *ticks_part_name(int part);
