/* Each side's chance of winning, from one moment alone. A faction's score is a weighted sum of its
 * features, and the chances are in the ratio of two to the power of the scores. The weights are
 * fitted to the results of a varied league: see tools/league. */
#pragma once

#include "ai/model/atlas.h"
#include "ai/model/reach.h"
#include "predict/chance.h"

enum { SCORE_ONE = 1 << 12 /* a lead of this doubles the odds */ };

typedef enum Feature {
    /* Sums over the map, in troops. A level counts as its cost. */
    FEATURE_TROOPS,
    FEATURE_LEVELS,
    FEATURE_PROGRESS, /* paid toward builds and upgrades */
    FEATURE_STARS,
    FEATURE_ROOM,    /* levels that its stars can still gain, by its sway there */
    FEATURE_GROUND,  /* the same for empty stars */
    FEATURE_PREY,    /* enemy levels, by its sway there */
    FEATURE_PERIL,   /* its levels, by the enemies' sway there */
    FEATURE_PINCER,  /* its levels, by the sway of the lesser enemy there */
    FEATURE_FALLING, /* its levels to which enough enemies could come before help */
    FEATURE_LANDING, /* the levels that it would gain, if all that is in flight just landed, */
    FEATURE_COST,    /* and the troops that it would lose */
    FEATURE_SUMS,

    /* Of the match as a whole. */
    FEATURE_LEAD = FEATURE_SUMS, /* over the next best, in troops and levels */
    FEATURE_CROWNS,
    FEATURE_RACE,   /* how near it is to winning on points as things stand, */
    FEATURE_SPRINT, /* and whether it is very near */
    FEATURE_COUNT,
} Feature;

/* The weights for two sides or three, and for an empty sky or a full one. */
typedef struct JudgeWeights {
    int32_t of[2][2][FEATURE_COUNT];
} JudgeWeights;

extern const JudgeWeights judge_weights;

/* All that a judgement goes by. Each feature is a share of all troops and levels, or of the race,
 * out of SCORE_ONE. */
typedef struct Evidence {
    bool playing[FACTION_SLOTS];
    int32_t fullness; /* the levels built, out of SCORE_ONE */
    int32_t features[FACTION_SLOTS][FEATURE_COUNT];
} Evidence;

/* Stars that are off the chart count only by their levels. */
Evidence judge_position(const Position *position, const StarReach *reach);

/* Of a whole match. */
Evidence judge_match(Atlas *atlas, const Sim *sim, const GroupList *groups);

/* The logarithm of a faction's odds, to base two, in steps of 1/SCORE_ONE. */
int32_t judge_odds(const Evidence *evidence, int32_t faction);

/* Its chance, out of CERTAIN. */
int32_t judge_chance(const Evidence *evidence, int32_t faction);
