/* How long the flight between two points takes, quickly enough to ask of every swarm and star on
 * every beat. What terrain adds is worked out once for each pair of small squares. What a Ways
 * remembers changes only its speed. */
#pragma once

#include "sim/sim.h"

enum { FAR = 16000 }; /* ticks: a longer way counts as this */

typedef struct Ways Ways;

typedef struct Trip {
    int32_t ticks; /* from now, with the waits at gates and for novas */
    int32_t delay; /* of those, before it is safe to set out */
    int32_t toll;  /* the percent that novas take, even at the best moment */
    Point middle;
    bool goes_round; /* a shut gate, which troops do only if they are sent to the corner first */
    Point corner;
} Trip;

Ways *ways_create(bool go_round);
void ways_destroy(Ways *ways);

/* Whether troops could wait there in the open, and no nova touch them. */
bool ways_are_clear(const Terrain *terrain, Point at);

/* For one that sets out at that tick. ANY_TICK leaves out the waits. */
enum { ANY_TICK = -1 };
Trip way_between(Ways *ways, const Sim *sim, Point from, Point to, int32_t tick);

/* Whether every way is a straight line that costs nothing. */
static inline bool ways_are_plain(const Terrain *terrain) {
    return !terrain_has_routes(terrain) && terrain->nova_count == 0;
}

/* A float holds such a square exactly, and its root is rounded alike on every machine. */
static inline int32_t small_root(int32_t square) {
    return (int32_t)__builtin_sqrtf((float)square);
}

/* The straight flight, to within two ticks. */
static inline int32_t ticks_apart(Point a, Point b) {
    int32_t dx = (a.x - b.x) / UNIT, dy = (a.y - b.y) / UNIT;
    return 4 * small_root((dx * dx + dy * dy) >> 4) + 2;
}
