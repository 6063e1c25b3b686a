/* What a review finds: each side's chance of winning on every beat, and where one side lost its. */
#pragma once

#include "predict/chance.h"
#include "sim/groups.h"

enum { MOST_MOMENTS = 3, GLIMPSED_SWARMS = 12, WARNING_BEATS = 8 };

/* Who finds a retry point, and shows what can be done from it. */
#define RETRY_PLAYER "master"

/* By faction, out of CERTAIN. */
typedef struct WinChances {
    int32_t of[FACTION_SLOTS];
} WinChances;

/* Why a chance fell. "We" are the faction under review, and the comments say what a Cause's numbers
 * are. */
typedef enum CauseKind {
    CAUSE_BEHIND,   /* nothing stands out: the rival's troops and production, and then ours */
    CAUSE_EMPTIED,  /* the troops sent from a star, and the seconds until it fell */
    CAUSE_OVERRUN,  /* a star fell: the troops that we had elsewhere */
    CAUSE_REPULSED, /* the troops lost at a star that held */
    CAUSE_FEUD,     /* the troops that we and the rival each lost to the other; the bystander's */
    CAUSE_BURNED,   /* the troops that novas took */
    CAUSE_OUTGROWN, /* the levels that the rival built and ours, our troops after, and the seconds
                     */
    CAUSE_FEAST,    /* the bystander's stars that the rival destroyed */
    CAUSE_RACE,     /* the points that the rival scored, and ours */
    CAUSE_RESIGNED,
    CAUSE_KINDS,
} CauseKind;

typedef struct Cause {
    CauseKind kind;
    int32_t beat;  /* on which the mistake was made, as far as that shows */
    int32_t star;  /* or NO_STAR */
    int32_t level; /* of that star */
    int32_t rival, bystander;
    int64_t numbers[4];
    int64_t strayed; /* troops that we had sent far into the open sky, on `beat` */
    int32_t fallen;  /* our stars that were destroyed, besides any that it is about */
} Cause;

/* Whether it is about one of our stars that was destroyed. */
static inline bool cause_names_a_fall(const Cause *cause) {
    return cause->kind == CAUSE_EMPTIED || cause->kind == CAUSE_OVERRUN;
}

/* The sky at one moment, for a small picture. */
typedef struct Glimpse {
    int32_t beat;
    Star *stars;
    Group swarms[GLIMPSED_SWARMS]; /* the largest */
    int swarm_count;
} Glimpse;

/* A turning point. */
typedef struct TurningPoint {
    int32_t from, beat;    /* the chance fell between these, */
    int32_t before, after; /* from this to that */
    int32_t retry_beat;
    int32_t held; /* the chance that Master has soon after, from there; 0 if it was not tried */
    bool settled; /* the retry point will move no more */
    Cause cause;
    Glimpse glimpse;
} TurningPoint;

/* When the mistake was made: by an order, if one is to blame, and else at the brink of the fall. */
static inline int32_t moment_time(const TurningPoint *moment) {
    CauseKind kind = moment->cause.kind;
    return kind == CAUSE_EMPTIED || kind == CAUSE_REPULSED || moment->cause.strayed
               ? min_i32(moment->cause.beat, moment->beat)
               : min_i32(moment->from, moment->cause.beat);
}

/* A little before that. No retry starts later. */
static inline int32_t moment_opens(const TurningPoint *moment) {
    return max_i32(0, moment_time(moment) - WARNING_BEATS);
}

typedef struct Findings {
    int32_t faction;
    int32_t beats; /* how many rows of chances there will be */
    WinChances *chances;
    int chance_count;
    int32_t razed[FACTION_SLOTS][FACTION_SLOTS]; /* stars, by their destroyer and their owner */
    bool explained;                              /* all of these are known: */
    TurningPoint moments[MOST_MOMENTS];          /* in order of time */
    int moment_count;
} Findings;

/* The troops that each of two factions has lost to the other, given the losses of all three. Every
 * fight is one for one, so those fix it. */
static inline int64_t fought_between(const int64_t fought[FACTION_SLOTS], int32_t a, int32_t b) {
    return (2 * (fought[a] + fought[b]) - fought[1] - fought[2] - fought[3]) / 2;
}
