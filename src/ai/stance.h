/* What a faction wants on this turn: whom it would hurt, how bold it is, and what it has in mind
 * for each star of a chart. The dealer turns a stance into moves. */
#pragma once

#include "ai/model/position.h"
#include "ai/personality.h"
#include "ai/tuning.h"

/* What a search has found better than the dealer's own habit. */
typedef enum PlanMark {
    MARK_NONE,
    MARK_PRESS, /* attack it before all else, and with less care */
    MARK_SHUN,  /* spend nothing on it */
    MARK_CAMP,  /* wait near it */
    MARK_COUNT,
} PlanMark;

/* How far instinct departs from the dealer's rules at a star, in percent of a clear difference. */
typedef enum Urge {
    URGE_WANT, /* to put its job before others */
    URGE_DARE, /* to take the job on at all */
    URGE_CARE, /* to allow for the enemies that could come */
    URGE_PULL, /* to camp near it */
    URGE_SIZE, /* to send more troops, to take it or to hold it */
    URGE_COUNT,
} Urge;

enum { MOST_URGE = 600, REFUSAL = -150 /* a daring under this turns a job down */ };

typedef struct Intent {
    int16_t urges[URGE_COUNT];
    uint8_t mark;
    bool aimed;        /* the last deal had a job there */
    bool unseen;       /* it has not noticed what is happening there */
    bool errand;       /* troops bound there are left alone */
    int16_t aimed_for; /* beats */
    int16_t taste;     /* the percent by which its return is scaled */
    int16_t weight;    /* the least weight of an attack on it, for what has just happened there */
} Intent;

/* How its attacks on one enemy have gone, which tells it what that enemy notices. */
typedef struct Dossier {
    int32_t pressed;  /* the beats that it has spent on them, */
    int32_t answered; /* and of those, the ones on which help was coming */
    int32_t razed;    /* the levels destroyed */
} Dossier;

typedef struct Stance {
    const Traits *traits;
    const Tuning *tuning;
    int32_t me;
    int32_t pause; /* ticks until the next deal */
    int32_t
        enmity[FACTION_SLOTS];    /* what a loss of theirs is worth, in percent of a gain of ours */
    int32_t purse[FACTION_SLOTS]; /* the troops that it can afford to lose against each */
    int32_t nerve;                /* 0 to 100: how far a lack of progress has worn down its care */
    int32_t fear;                 /* the percent of the tuned fear that it feels */
    int64_t dread;                /* a fight of this many troops costs twice their number */
    int32_t crown_worth;          /* in troops */
    bool at_peace;                /* its script forbids attacks for now */
    bool dominant;                /* it outweighs all its enemies together, by far */
    Dossier records[FACTION_SLOTS];
    int32_t losses; /* the levels that it has lost */
    Intent intents[CHART_STARS];
} Stance;

/* The faction that is neither of those. */
static inline int32_t third_of(int32_t a, int32_t b) {
    return 1 + 2 + 3 - a - b;
}

static inline int32_t percent_of(int32_t value, int32_t percent) {
    return (int32_t)((int64_t)value * percent / 100);
}

/* A trait as a percent of the tuned number, which is what Master's value of it gives. It levels off
 * at twice that. */
static inline int32_t trait_scale(int32_t trait, int32_t masters) {
    return 200 * trait / (trait + masters);
}

/* With no tastes, and aiming wherever its fleets are bound. */
void stance_take(Stance *stance, const Position *position, const Traits *traits,
                 const Tunings *tunings, int32_t me, int32_t nerve);

/* Whether an enemy is so far ahead that there is no hope. */
bool stance_is_hopeless(const Position *position, int32_t me);
