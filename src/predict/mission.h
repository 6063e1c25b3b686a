/* One squad's flight for a sortie, with a diary of what the gates and novas do to each scout.
 * swarm_flight.c sums it up. Private to src/predict. */
#pragma once

#include "predict/sortie.h"
#include "predict/traffic.h"

enum {
    WHOLE = 1 << 16, /* the chance that a scout is alive, before any nova */
    NOTED_CELLS = 256,
    /* How long a fight at the target may hold a troop, and one on the way. */
    FIGHT_TICKS = 4 * TICKS_PER_BEAT,
    AMBUSH_TICKS = 24 * TICKS_PER_BEAT,
};

/* What has befallen one scout. The chances are that it is alive. */
typedef struct Diary {
    int32_t least, likely, most;
    int32_t arrives; /* the tick, or NEVER */
    int32_t waited;  /* beats */
    bool narrowed;   /* it came out of a wormhole just short of its target */
    Point was, waits_at;
    int32_t exposed; /* its chance of a fight so far, in thousandths, after which it may be late */
    uint64_t risked; /* a bit for each nova that it has come near since */
} Diary;

/* One squad's flight. */
typedef struct Mission {
    const Sim *sim;
    const Sortie *sortie;
    bool contested; /* there may be a fight at the target */
    Squad squad;
    Diary diaries[MOST_SCOUTS];
    int32_t at_home;     /* the least chance that a troop lives to set out */
    int64_t worst_burn;  /* the chances lost in one firing, */
    int32_t nova, burns; /* of this nova at this tick */
    Point burns_at;
    int32_t cycle;              /* as in a SwarmFlight */
    int32_t noted[NOTED_CELLS]; /* cells whose terrain has been noted, each in its slot */
    int32_t longest_shut;       /* ticks, of the gates that it comes near */
    bool near_nova;             /* at any time */
    bool close_call;            /* it came near a firing */
    bool near_trap;             /* or near gates that bar the way together */
} Mission;

/* Fill in the first three fields and zero the rest. It sets out `shift` ticks late.
 * The lookout may be NULL. */
void mission_fly(Mission *mission, Lookout *lookout, int32_t scouts, int32_t shift);
