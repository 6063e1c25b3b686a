/* A squad of scouts flies ahead of the match, by the tick's own flight and steering, as troops
 * would if they met nobody. Nothing harms a scout, and the match is left as it is. Whoever must
 * know what gates and wormholes really do to a swarm asks a squad. */
#pragma once

#include "sim/groups.h"
#include "sim/terrain/pilot.h"

enum {
    FEW_SCOUTS = 16,
    MANY_SCOUTS = 128,
    MOST_SCOUTS = 384,
    MOST_SCOUTED_LEGS = 9,
    SCOUTED_BEATS = 960, /* a squad gives up after so long */
};

typedef enum ScoutFate {
    SCOUT_FLYING,
    SCOUT_ARRIVED,
    SCOUT_STUCK, /* the gates around it have been through all their turns, and it got no farther */
} ScoutFate;

typedef struct Scout {
    Point at;
    uint32_t trait;
    int32_t leg; /* the one that it is flying; the caller sends it on to the next */
    ScoutFate fate;
    int32_t tick; /* of its arrival; until then, of its coming near `stay` */
    Point stay;
    int32_t patience; /* the ticks in which it must creep on from there; 0 until it has lingered */
} Scout;

/* A star that starts at `home`, or with DUTY_GATHER a point. */
typedef struct ScoutGoal {
    Point home;
    Orbit orbit;
    Duty duty;
} ScoutGoal;

/* Fill in the first five fields, zero the rest, and muster or enlist the scouts. */
typedef struct Squad {
    Pilot *pilot; /* NULL without terrain */
    bool clockwise;
    int32_t tick;
    ScoutGoal legs[MOST_SCOUTED_LEGS];
    int32_t leg_count;

    Scout scouts[MOST_SCOUTS];
    int32_t count;
    int32_t beats; /* that it has been out */
    int32_t wakes; /* all are waiting at gates, none of which moves before this tick */
} Squad;

/* A squad with no legs and no scouts in a match's sky, for the thread that ticks the match. */
void squad_begin(Squad *squad, const Sim *sim, int32_t tick);

/* Adds the leg that an order to this place would give. */
void squad_add_leg(Squad *squad, const Sim *sim, Place to, bool spends);

/* Makes up scouts, standing as a garrison does. */
void squad_muster(Squad *squad, Point star, int32_t count);

/* Takes a group's own troops as a new squad's scouts: all of them, or a fair sample of `most`. */
void squad_enlist(Squad *squad, const Sim *sim, const Group *group, int32_t most);

/* Flies until the next beat. False, with nothing done, once none is flying or it has given up. */
bool squad_fly(Squad *squad);

enum { SQUAD_STUCK = -1, SQUAD_GAVE_UP = -2 };

/* Flies to the end, and gives the tick by which half had arrived, or why they did not. */
int32_t squad_finish(Squad *squad);

/* The beats after which two timetables repeat together, or SCOUTED_BEATS if that is less. */
int32_t scouted_cycle(int32_t beats, int32_t others);

/* Whether a gate could bar a troop that is within `reach` of a place, there or beyond a wormhole.
 */
bool gate_is_near(const Terrain *terrain, const Wall *gate, Point at, int32_t reach);
