/* Flights to a star under any sky: how long they take, and what novas take of them. */
#pragma once

#include "sim/sim.h"

enum {
    LONGEST_FLIGHT = 600, /* beats: a longer way is counted as this */
    MOST_WAYPOINTS = 64,
};

/* A straight stretch of a way. */
typedef struct Stretch {
    Point from, to;
} Stretch;

typedef struct Passage {
    int32_t beats;  /* at least 1 */
    int32_t burned; /* the percent that novas take, if it leaves at once */
    int32_t toll;   /* and if it leaves at the best moment */
    int32_t stretch_count;
    Stretch stretches[MOST_WAYPOINTS];
} Passage;

bool sky_is_empty(const Sim *sim);

/* For a swarm that sets out at `tick`. */
void passage_find(Passage *passage, const Sim *sim, Point from, int32_t star, int32_t tick);

/* Whether it would meet the garrison of a star at that place. */
bool passage_passes(const Passage *passage, Point star);

/* How long the middle of a swarm takes between two points under an empty sky: at least 1. */
int32_t passage_straight(Point from, Point to);

/* The beats of a flight that sets out now. */
int32_t passage_beats(const Sim *sim, Point from, int32_t star);

/* 0 if no later moment is much safer from novas than this one. Otherwise the beats until one that
 * is, which are at least `soonest`. */
int32_t passage_wait(const Sim *sim, Point from, int32_t star, int32_t soonest);
