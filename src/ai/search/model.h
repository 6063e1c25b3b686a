/* A match with no troops in it: a few dozen stars and the fleets between them, small enough to copy
 * and to play a minute ahead in microseconds. Counts are as at swarm 1, and times are beats from
 * now. A Board is what stays the same while it is played, and a Model is what changes. */
#pragma once

#include "sim/state.h"

enum {
    MODEL_STARS = 40,
    MODEL_ROADS = 14,
    MODEL_FLEETS = 128,
    NO_POST = -1,
    CROWN_BEATS = 160, /* holding a crown this long earns its worth once */
    GUARD_LEAD = 5, /* beats: guards join at a garrison's rim, and an attack takes time to land */
};

/* A flight to a star from one near it. */
typedef struct Road {
    int32_t from, beats;
    uint64_t crosses; /* a bit for each star whose garrison lies in the way */
} Road;

typedef struct Ground {
    int32_t star; /* its id in the match */
    int32_t max_level;
    int32_t crown; /* what holding it is worth besides its troops */
    bool doomed;   /* a nova will empty it, so its levels are worth nothing */
    int32_t road_count;
    Road roads[MODEL_ROADS]; /* from itself, and then from the nearest outward */
} Ground;

typedef struct Board {
    int32_t count;
    Ground grounds[MODEL_STARS];
} Board;

/* A star. Its garrison is its owner's: anybody else's troops there are spent at once. */
typedef struct Post {
    int32_t owner, level, troops;
    int32_t damage, heals_at;
    int32_t claimant, progress;
    int32_t inbound[FACTION_SLOTS];
    int32_t paying; /* of its owner's inbound troops, those that will be spent on it */
} Post;

typedef struct Fleet {
    int32_t faction, troops, to, lands_at;
    int32_t level;   /* it is spent on its own faction's star until that has this level */
    int32_t lane;    /* the star at the other end of its way, or NO_POST */
    int32_t home;    /* where it turns back to if its attack would fail, or NO_POST */
    int32_t retreat; /* and how long after `lands_at` it is then there */
    int32_t tag;     /* the caller's, to find it by; 0 for fleets that the model launches */
} Fleet;

typedef struct Model {
    const Board *board;
    int32_t now;
    int32_t banked[FACTION_SLOTS]; /* what it has earned that is no longer on the board */
    Post posts[MODEL_STARS];
    int32_t fleet_count;
    Fleet fleets[MODEL_FLEETS]; /* the last to land comes first */
} Model;

void model_copy(Model *copy, const Model *model);

/* Puts a fleet in the sky, less what it loses to enemies that fly its lane the other way. */
void model_launch(Model *model, Fleet fleet);

/* Takes the fleet with that tag out of the sky. It has no troops if there is none. */
Fleet model_withdraw(Model *model, int32_t tag);

/* Describes troops that are `beats` from a star, having left `from`, which may be
 * NO_POST. A guard spends nothing on its own star. */
Fleet model_fleet(const Model *model, int32_t faction, int32_t troops, int32_t from, int32_t to,
                  int32_t beats, bool guard);

/* Lets stars make troops and fleets land, with no new orders. */
void model_advance(Model *model, int32_t beats);

/* The troops inbound to a star that are not `faction`'s. */
static inline int32_t post_hostiles(const Post *post, int32_t faction) {
    return post->inbound[1] + post->inbound[2] + post->inbound[3] - post->inbound[faction];
}
