/* What becomes of a swarm on its way, as a squad of scouts finds by flying it: how much of it
 * lands and when, how much burns, and how much never gets through. The scouts are a sample, so
 * beside each likely figure there are bounds. Shares are of each thousand troops. */
#pragma once

#include "predict/sortie.h"
#include "predict/traffic.h"

enum { WAVES = 6 };

/* A part of a swarm, in order of landing. */
typedef struct LandingWave {
    int32_t early, late;  /* the ticks between which it lands */
    int32_t least, most;  /* the share that has landed with it, the waves before included */
    int32_t doubt;        /* the standard error of those, since the scouts are a sample */
    int32_t likely, tick; /* the scouts' own figures for its share and its time */
} LandingWave;

typedef struct SwarmFlight {
    Journey journey; /* its way, for drawing */
    int32_t scouts;  /* that could be afforded */
    int32_t lands;   /* the tick by which half of those that get there have; or NEVER */
    int32_t landed, burned, stuck; /* likely shares; any others are still at a gate in the end */
    int32_t waited;                /* the ticks that a troop spends at gates, as a rule */
    Point waits_at;
    /* A gate, a wormhole or a turn has pressed it together. It then meets a garrison all at once,
     * with no rear ranks to slip through to the star, and may chase the garrison round for ever. */
    bool bunched;
    int32_t nova, burns; /* the nova that takes the most, if any burn, and the tick */
    Point burns_at;
    int32_t cycle; /* the beats after which the gates and novas on its way repeat */
    LandingWave waves[WAVES];
    Ambush ambush;
} SwarmFlight;

/* A flight that nobody has scouted. It is quick, and its bounds allow for anything. */
SwarmFlight swarm_flight_guess(const Sim *sim, const Sortie *sortie);

/* Flies about that many scouts, or as many as are allowed; with none it is the guess. With NULL for
 * the traffic, they meet nobody. */
SwarmFlight swarm_flight(const Sim *sim, Traffic *traffic, const Sortie *sortie, int32_t scouts,
                         ScoutBudget *budget);
