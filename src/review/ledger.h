/* What one faction lost, and where, over a stretch of a match. It is kept by watching that stretch
 * played again. */
#pragma once

#include "match/match.h"

/* Something that happened at a star, or with `count` 0 has not. */
typedef struct Incident {
    int32_t beat, faction, level;
    int64_t count;
} Incident;

typedef struct StarLedger {
    int32_t garrison; /* ours, before this tick's orders */
    Incident left;    /* the last time that most of our garrison was sent off */
    Incident sent;    /* our first order that sent troops to it as an enemy's, and all of those */
    Incident fell;    /* its first fall as ours, to whom, and the troops that we then had */
    Incident emptied; /* `left` as it was then */
    int64_t fought;   /* our troops that died nearer to it than to any other */
    int64_t hits;     /* ours, on it */
    bool razed;       /* as an enemy's */
} StarLedger;

typedef struct SideLedger {
    Faction opening;    /* as the stretch began */
    int32_t production; /* then */
    int32_t grown;      /* the levels that it has built, */
    int32_t last_star;  /* and where it last built or destroyed one */
    int32_t razed[FACTION_SLOTS], razed_levels;
} SideLedger;

/* Start from ledger_open. */
typedef struct Ledger {
    int32_t faction;
    int32_t opens; /* the beat: before it, only orders are noted */
    StarLedger *stars;
    SideLedger sides[FACTION_SLOTS];
    Incident strayed;  /* the last time that much of our army was sent far from any star */
    int32_t burned_at; /* the beat of the first nova that took ours, or 0 */
} Ledger;

Ledger ledger_open(const Sim *sim, int32_t faction, int32_t opens);
void ledger_close(Ledger *ledger);

/* Runs a follower's next tick, and notes it. False if there is none. */
bool ledger_tick(Ledger *ledger, Match *match);
