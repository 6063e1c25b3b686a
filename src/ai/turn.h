/* One beat's thinking: what an AI sees, worked out afresh, and the orders that it has given so far.
 * ai.c makes an AiTurn and hands it to each behaviour, and none of them knows of the Ai. */
#pragma once

#include "ai/mind.h"
#include "ai/star_graph.h"
#include "predict/forecast.h"

enum {
    DECISIONS_PER_BEAT = 2,
    SMALLEST_SWARM = 24, /* fewer troops than this are not worth a flight of their own */
    DEADLY_TOLL = 90,    /* percent: a way on which novas take this much is never flown */
};

/* The subjects of turn_taste. A star's id is one, and so is that plus TASTE_TIE. */
enum { TASTE_TIE = MAX_STARS, TASTE_UPGRADE = 2 * MAX_STARS, TASTE_PATIENCE, TASTE_ENEMY };

/* A star as it stands this turn. */
typedef struct StarSite {
    Outlook fate;                 /* after everything now in flight has landed */
    int32_t force[FACTION_SLOTS]; /* troops there, or about to be */
    int32_t sway;                 /* our share of the power around it, in percent */
    bool doomed;                  /* a nova will empty it before long */
    uint32_t barred;              /* a bit for each link whose star an enemy garrisons */

    int32_t spare;                 /* our troops that can leave without the star falling */
    int32_t rate;                  /* how fast that grows */
    int32_t coming, coming_in;     /* more of ours that will be free there, and when */
    int32_t margin[FACTION_SLOTS]; /* to keep back against each enemy; [0] is the largest */
    int32_t shortfall, falls_in;   /* if it is ours and will fall: what it lacks, and when */
    int32_t contender;             /* the enemy that holds it, or has most at stake on it, or 0 */
    int32_t besieged;              /* enemies flying to it */

    int32_t sent, lands_in; /* our troops flying to be spent on it, and when the last land */
    bool planned;           /* a plan for it stands this turn */
    int32_t lure;           /* the worth of the best target to which it is our nearest star */
} StarSite;

/* A faction as it stands this turn. */
typedef struct Standing {
    bool playing;
    int32_t production, troops, strength;
    int32_t enmity; /* what its loss is worth to us, in percent of a gain of our own */
    int32_t stake;  /* the same in a search, which counts its gains too */
} Standing;

typedef struct AiTurn {
    const Sim *sim;
    const GroupList *groups;
    const Forecast *forecast;
    const StarLinks *links; /* by star, as are the notes and the sites */
    const Traits *traits;
    Memory *memory;
    Note *notes;
    StarSite *sites;
    uint64_t seed; /* this faction's own */
    int32_t me, beat;

    Standing standings[FACTION_SLOTS];
    int32_t nerve;   /* 0 to 100: how far a lack of progress has worn down its caution */
    bool duel;       /* only one enemy is left */
    bool dominant;   /* it outweighs all its enemies together, by far */
    bool at_peace;   /* its script forbids attacks for now */
    bool leads_race; /* as things stand, it will win on points */
    int32_t crown_worth;

    Order *orders;
    int order_count, decisions;
} AiTurn;

static inline int32_t percent_of(int32_t value, int32_t percent) {
    return (int32_t)((int64_t)value * percent / 100);
}

/* A number from `low` to `high` that is the same for one `subject` throughout the match. */
static inline int32_t turn_taste(const AiTurn *turn, uint64_t subject, int32_t low, int32_t high) {
    uint64_t bits = hash_mix(turn->seed, subject) >> 32;
    return low + (int32_t)(bits * (uint64_t)(high - low + 1) >> 32);
}

/* A score with a seeded tie-break for `star` below it, so that no choice falls to file order. */
static inline int64_t turn_rank(const AiTurn *turn, int64_t score, int32_t star) {
    return score * 65536 + turn_taste(turn, (uint64_t)star + TASTE_TIE, 0, 65535);
}

static inline bool turn_owns(const AiTurn *turn, int32_t star) {
    return turn->sim->stars[star].owner == turn->me;
}

static inline bool turn_is_enemy(const AiTurn *turn, int32_t faction) {
    return faction != 0 && faction != turn->me;
}

/* The faction that is neither ours nor `enemy`. */
static inline int32_t turn_third(const AiTurn *turn, int32_t enemy) {
    return 1 + 2 + 3 - turn->me - enemy;
}

static inline bool turn_can_decide(const AiTurn *turn) {
    return turn->decisions < DECISIONS_PER_BEAT;
}
