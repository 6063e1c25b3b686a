/* The part that each star and each piece of terrain plays in a map's matches. */
#pragma once

#include "match/match.h"

enum { MAX_PIECES = MAX_WALLS + MAX_WORMHOLES + MAX_NOVAS };

/* Over all the matches. A star is built early if that is in the first half of a match, and late if
 * it is in the last quarter. */
typedef struct StarRole {
    int64_t losses;           /* of troops that died nearer to it than to any other */
    int falls;                /* how often it was destroyed */
    int taken[FACTION_SLOTS]; /* the matches with a winner in which each first built it, early */
    int taken_and_won, used;  /* and those in which anyone held it before it was late */
} StarRole;

typedef struct Roles {
    StarRole stars[MAX_STARS];
    int pieces[MAX_PIECES]; /* by a map's piece_names: the matches in which troops met it */
    int won_on_points;
} Roles;

/* One worker's count. Start from zero. */
typedef struct RoleTally {
    Roles roles;

    /* Of the match under way. */
    int32_t built_at[MAX_STARS], builder[MAX_STARS];
    bool met[MAX_PIECES];
} RoleTally;

/* Call after every tick of every match. */
void roles_observe(RoleTally *tally, Match *match);

void roles_add(Roles *sum, const Roles *more);
