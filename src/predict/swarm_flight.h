/* What becomes of a swarm on its way, as a squad of scouts finds by flying it: how much of it
 * lands and when, how much burns, and how much never gets through. The scouts are a sample, so
 * beside each likely figure there are bounds. Shares are of each thousand troops. */
#pragma once

#include "predict/path.h"
#include "predict/traffic.h"

enum {
    TURN_REACH =
        56 * UNIT, /* a swarm on a path is sent on once its middle is this near to a turn */
    WAVES = 6,
    NO_NOVA = -1,
};

/* Troops that set out together. */
typedef struct Sortie {
    int32_t faction;
    int32_t star; /* whose garrison they are, or NO_STAR for `group` */
    Group group;
    int32_t leaves; /* the tick; a group leaves now */
    Path path;
    Place to;
    bool spends;
} Sortie;

/* A part of a swarm, in order of landing. */
typedef struct LandingWave {
    int32_t early, late;  /* the ticks between which it lands */
    int32_t least, most;  /* the share that has landed with it, the waves before included */
    int32_t doubt;        /* the standard error of those, since the scouts are a sample */
    int32_t likely, tick; /* the scouts' own figures for its share and its time */
} LandingWave;

typedef struct SwarmFlight {
    Journey journey; /* its way, for drawing */
    int32_t lands;   /* the tick by which half of those that get there have; or NEVER */
    int32_t landed, burned, stuck; /* likely shares; any others are still at a gate in the end */
    int32_t waited;                /* the ticks that a troop spends at gates, as a rule */
    Point waits_at;
    /* A gate, a wormhole or a turn has pressed it together. It then meets a garrison all at once,
     * with no rear ranks to slip through to the star, and may chase the garrison round for ever. */
    bool bunched;
    int32_t nova, burns; /* the nova that takes the most, or NO_NOVA, and the tick */
    Point burns_at;
    int32_t cycle; /* the beats after which the gates and novas on its way repeat */
    LandingWave waves[WAVES];
    Ambush ambush;
} SwarmFlight;

/* The journey alone, which is quick. */
Journey sortie_journey(const Sim *sim, const Sortie *sortie);

/* Flies about that many scouts. With none it is quick, and its bounds allow for anything. With
 * NULL for the traffic, they meet nobody. */
SwarmFlight swarm_flight(const Sim *sim, Traffic *traffic, const Sortie *sortie, int32_t scouts);
