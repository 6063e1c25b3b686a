/* The sky that a match is played in: orbits, walls, gates, wormholes, novas and crowns. This is
 * what a map says of them, and their timetables. All of it is a function of the tick alone, so
 * anyone may ask about any moment. Lengths are in steps of 1/UNIT, and periods in beats. */
#pragma once

#include <stdbool.h>

#include "sim/fixed.h"
#include "sim/rules.h"

enum {
    MAX_WALLS = 256,
    MAX_WORMHOLES = 32,
    MAX_NOVAS = 64,
    LONGEST_PERIOD = 1000000, /* beats, for an orbit, a gate or a nova */

    WALL_RADIUS = 24, /* these four are in units */
    MOUTH_RADIUS = 30,
    STAR_CLEARANCE = 100,   /* from a wall's line, and from a mouth */
    ORBIT_SPEED_LIMIT = 12, /* a beat */
    SHORTEST_OPENING = 4,   /* beats */
};

typedef struct Orbit {
    int32_t beats; /* for one turn, anticlockwise if positive; 0 for a star that stands still */
    Point centre;
} Orbit;

typedef struct Wall {
    Point ends[2];
    int32_t open, shut, shift; /* a gate's cycle; all 0 for a wall */
} Wall;

typedef struct Wormhole {
    Point mouths[2];
} Wormhole;

typedef struct Nova {
    Point at;
    int32_t radius;
    int32_t every, shift;
    int32_t kills; /* percent */
    bool empties;
} Nova;

/* All but the orbits and the crowns, which belong to their stars. Zero is an empty sky. */
typedef struct Terrain {
    const Wall *walls;
    const Wormhole *wormholes;
    const Nova *novas;
    int32_t wall_count, wormhole_count, nova_count;
    int32_t points; /* that win the match; 0 without crowns */
} Terrain;

/* Whether troops may have to fly any way but straight. */
static inline bool terrain_has_routes(const Terrain *terrain) {
    return terrain->wall_count > 0 || terrain->wormhole_count > 0;
}

/* How far all orbits of one period have turned after that many ticks. */
typedef struct OrbitTurn {
    int64_t cosine, sine;
} OrbitTurn;

OrbitTurn orbit_turn(int32_t beats, int32_t tick);
Point orbit_turned(OrbitTurn turn, Point centre, Point home);

/* Where a star that starts at `home` is after that many ticks. */
static inline Point orbit_place(Orbit orbit, Point home, int32_t tick) {
    return orbit.beats ? orbit_turned(orbit_turn(orbit.beats, tick), orbit.centre, home) : home;
}

static inline bool wall_is_gate(const Wall *wall) {
    return wall->open > 0;
}

/* Always true of a wall that is no gate. */
bool wall_is_shut(const Wall *wall, int32_t tick);

/* The first tick after `tick` at which a gate opens or shuts. */
int32_t gate_next_change(const Wall *gate, int32_t tick);

/* The first tick after `tick` at which a nova fires. */
int32_t nova_next_firing(const Nova *nova, int32_t tick);

static inline bool nova_covers(const Nova *nova, Point at) {
    return point_distance_squared(at, nova->at) <= (int64_t)nova->radius * nova->radius;
}
