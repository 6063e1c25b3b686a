/* The simulation: the whole state of a match and the tick that advances it. Orders go in
 * (order.h) and events come out (event.h). It is integer-only, and the same setup and orders give
 * the same state on every machine, path and thread count. Others read a Sim and never write it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/event.h"
#include "sim/fixed.h"
#include "sim/probe.h"
#include "sim/rules.h"
#include "sim/workers.h"

enum { NO_STAR = -1 };

/* A star as a map places it. */
typedef struct StarSetup {
    Point at;
    int32_t owner, level, max_level;
    int32_t troops; /* the owner's starting garrison, before the swarm factor */
} StarSetup;

typedef struct SimSetup {
    const StarSetup *stars;
    int32_t star_count;
    uint64_t seed;
    int32_t swarm;
} SimSetup;

typedef struct Star {
    Point at;
    int32_t owner, level, max_level;
    int32_t damage;
    int32_t claimant; /* who is building an empty star, or 0 */
    int32_t progress; /* toward the build or the next upgrade */
    int32_t rally;    /* the star that new troops go to guard, or NO_STAR */
    int32_t hit_tick; /* when it last took damage */
    int32_t garrison[FACTION_SLOTS];
} Star;

typedef struct Faction {
    bool present;  /* it owned a star at the start */
    bool resigned; /* it goes out at the end of the next tick */
    bool out;
    int32_t stars;
    int32_t starless_ticks;
    int32_t orders_this_beat;
    int64_t made, alive, fought, spent, faded; /* made is always the sum of the rest */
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

    struct Engine *engine; /* the troops and the grid; read them through troops.h and survey.h */
} Sim;

/* A star as its map places it, with its starting troops as the garrison. */
Star star_from_setup(const StarSetup *setup);

/* Why a setup cannot be played, such as too many starting troops, or NULL if it can. */
const char *sim_setup_fault(const SimSetup *setup);

/* Starts a match from a setup that has no fault. NULL means too little memory. */
Sim *sim_create(const SimSetup *setup);
void sim_destroy(Sim *sim);

/* Advances one tick; it does nothing once the match is over. False means that memory ran out, and
 * the Sim can then only be read or destroyed. */
bool sim_tick(Sim *sim);

static inline int64_t sim_troops_alive(const Sim *sim) {
    return sim->factions[1].alive + sim->factions[2].alive + sim->factions[3].alive;
}

/* A digest of everything that decides the future. It reads every troop. */
uint64_t sim_hash(const Sim *sim);

/* Whether the tallies agree with the troops themselves. It reads every troop. */
bool sim_books_balance(const Sim *sim);

/* The rest change how fast a tick runs, and never what it does. */

/* Lends threads to large ticks. NULL, the default, keeps to the caller's thread. */
void sim_use_workers(Sim *sim, Workers *workers);

/* Chooses the portable path, or the vector one (the default) where the processor has it. */
void sim_use_vector_path(Sim *sim, bool vector);

/* "avx2" or "portable". */
const char *sim_path_name(const Sim *sim);

/* Tells `probe` of each phase as it starts. NULL stops that. */
void sim_use_probe(Sim *sim, Probe *probe);

/* The work done since the Sim was created. */
Work sim_work(const Sim *sim);
