/* The state of a match, as anyone may read it: its stars, its factions and how it stands. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/event.h"
#include "sim/fixed.h"
#include "sim/rules.h"
#include "sim/terrain/terrain.h"

enum { NO_STAR = -1 };

/* A star as a map places it. */
typedef struct StarSetup {
    Point at;
    int32_t owner, level, max_level;
    int32_t troops; /* the owner's starting garrison, before the swarm factor */
    Orbit orbit;
    bool crown;
} StarSetup;

typedef struct SimSetup {
    const StarSetup *stars;
    int32_t star_count;
    uint64_t seed;
    int32_t swarm;
    Terrain terrain;
} SimSetup;

typedef struct Star {
    Point at; /* where it is now */
    int32_t owner, level, max_level;
    int32_t damage;
    int32_t claimant; /* who is building an empty star, or 0 */
    int32_t progress; /* toward the build or the next upgrade */
    int32_t rally;    /* the star that new troops go to guard, or NO_STAR */
    int32_t hit_tick; /* when it last took damage */
    int32_t garrison[FACTION_SLOTS];
    Point home; /* where it was at the start */
    Orbit orbit;
    bool crown;
} Star;

typedef struct Faction {
    bool present;  /* it owned a star at the start */
    bool resigned; /* it goes out at the end of the next tick */
    bool out;
    int32_t stars;
    int32_t starless_ticks;
    int32_t orders_this_beat;
    int64_t made, alive, fought, spent, faded; /* made is always the sum of the rest */
    int64_t burned;                            /* by novas; they are among the faded */
    int32_t points;                            /* from crowns */
} Faction;

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WIN, OUTCOME_DRAW } Outcome;

typedef struct Sim {
    uint64_t seed;
    int32_t swarm;
    int32_t cost; /* STAR_COST times the swarm factor */
    int32_t tick; /* ticks done; stars produce in the tick that makes it a multiple of 24 */
    Outcome outcome;
    int32_t winner;
    int64_t troop_ticks, peak_troops;
    Faction factions[FACTION_SLOTS];
    int32_t star_count;
    Star *stars;

    /* What happened in the last tick, and in the orders given just before it. */
    const Event *events;
    int32_t event_count;

    struct Engine *engine; /* the troops and the grid; read them through troops.h and groups.h */

    Terrain terrain;
} Sim;

static inline int32_t sim_nearest_star(const Sim *sim, Point at) {
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < sim->star_count; i++) {
        int64_t apart = point_distance_squared(sim->stars[i].at, at);
        nearest = apart < least ? i : nearest;
        least = apart < least ? apart : least;
    }
    return nearest;
}

/* The troops that a faction's stars make on each beat. */
static inline int32_t sim_production(const Sim *sim, int32_t faction) {
    int32_t levels = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        levels += sim->stars[i].owner == faction ? sim->stars[i].level : 0;
    }
    return levels * sim->swarm;
}

static inline int64_t sim_troops_alive(const Sim *sim) {
    return sim->factions[1].alive + sim->factions[2].alive + sim->factions[3].alive;
}
