#include "ai/search/judge.h"

enum {
    ATTACK_RANGE = 40, /* beats */

    /* In troops. */
    DOUBTFUL = 52, /* either side of just enough, within which a small attack may succeed */
    HOPELESS = -9999,
    OUTPUT = 40,     /* what a level makes before it can be won back */
    DAUNTING = 1000, /* a defence that halves an enemy's will to attack, even if it would win */

    /* In percent. */
    TRUSTED_HELP = 90,
    LESSER = 40, /* of the threats besides the worst: an army carries out one at a time */
    OWN_THREATS = 30,
    THEIR_THREATS = 95,
};

/* The best that a faction could do against a star, if all came who could, on both sides. */
typedef struct Assault {
    int32_t excess; /* the troops left over once it is destroyed */
    int32_t fight;  /* the defenders */
} Assault;

int32_t judge_fortune(const Model *model, const Viewpoint *viewpoint) {
    int64_t fortune[FACTION_SLOTS] = {0};
    for (int32_t i = 0; i < model->fleet_count; i++) {
        fortune[model->fleets[i].faction] += model->fleets[i].troops;
    }
    for (int32_t i = 0; i < model->board->count; i++) {
        const Ground *ground = &model->board->grounds[i];
        const Post *post = &model->posts[i];
        fortune[post->owner] += post->troops + ground->crown / 2;
        if (!ground->doomed) {
            fortune[post->owner ? post->owner : post->claimant] +=
                post->level * viewpoint->level + post->progress;
        }
    }
    int64_t worth = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        worth += (fortune[faction] + model->banked[faction]) * viewpoint->weights[faction];
    }
    return (int32_t)(worth / 100);
}

static int32_t guards_of(const Post *star) {
    return star->troops + star->inbound[star->owner] - star->paying;
}

static void find_assaults(const Supply *supply, int32_t post, Assault *assaults) {
    const Ground *ground = &supply->model->board->grounds[post];
    const Post *star = &supply->model->posts[post];
    const Road *end = ground->roads + ground->road_count, *help = ground->roads + 1;
    int32_t attackers[FACTION_SLOTS] = {0};
    int32_t defenders = guards_of(star);
    for (const Road *road = ground->roads + 1; road < end && road->beats <= ATTACK_RANGE; road++) {
        int32_t faction = supply->model->posts[road->from].owner;
        if (faction == 0 || faction == star->owner) {
            continue;
        }
        for (; help < end && help->beats <= road->beats + 1; help++) {
            defenders += supply_by(supply, help, star->owner) * TRUSTED_HELP / 100;
        }
        attackers[faction] += supply_by(supply, road, faction);
        int32_t fight = defenders + star->level * road->beats;
        int32_t excess =
            attackers[faction] + star->inbound[faction] - fight - STAR_COST + star->damage;
        if (excess > assaults[faction].excess) {
            assaults[faction] = (Assault){excess, fight};
        }
    }
}

static int32_t doubt_of(Assault assault) {
    return DOUBTFUL + max_i32(0, assault.fight) / 4;
}

/* In percent: that it succeeds with `more` troops to spare. */
static int32_t chance_of(Assault assault, int32_t more) {
    int32_t doubt = doubt_of(assault);
    return (int32_t)(clamp_i32(assault.excess - more + doubt, 0, 2 * doubt) * 50LL / doubt);
}

/* What we gain by our assault, or lose by another's, times its chance. Our defenders are not
 * counted as lost, or it would seem wise to leave a star open. Instead they put the enemy off, and
 * those at the star do so more than those who could come. */
static int32_t weigh(const Model *model, const Viewpoint *viewpoint, int32_t post, int32_t faction,
                     Assault assault) {
    const Ground *ground = &model->board->grounds[post];
    const Post *star = &model->posts[post];
    int32_t sign = faction == viewpoint->me ? 1 : -1, fight = sign > 0 ? assault.fight : 0;
    int32_t attacker = viewpoint->weights[faction], victim = viewpoint->weights[star->owner];
    int32_t level = viewpoint->level + OUTPUT;
    int32_t raid = -attacker * (STAR_COST + fight) -
                   victim * (star->level * level + star->progress + ground->crown / 2 + fight);
    int32_t capture =
        raid + attacker * (level - STAR_COST + ground->crown) - victim * ground->crown / 2;
    raid = max_i32(0, sign * raid / 100);
    capture = max_i32(raid, sign * capture / 100);
    int64_t worth = ((int64_t)raid * chance_of(assault, 0) +
                     (int64_t)(capture - raid) * chance_of(assault, STAR_COST)) /
                    100;
    int32_t daunt = sign > 0 ? 0 : max_i32(0, (assault.fight + 2 * guards_of(star)) / 3);
    return (int32_t)(worth * DAUNTING / (DAUNTING + daunt));
}

int32_t judge_threats(const Supply *supply, const Viewpoint *viewpoint) {
    const Model *model = supply->model;
    int32_t me = viewpoint->me, worst[2] = {0}, sum[2] = {0}; /* those made, and those faced */
    for (int32_t i = 0; i < model->board->count; i++) {
        int32_t owner = model->posts[i].owner;
        if (owner == 0 || model->board->grounds[i].doomed) {
            continue;
        }
        Assault assaults[FACTION_SLOTS] = {{0}, {HOPELESS, 0}, {HOPELESS, 0}, {HOPELESS, 0}};
        find_assaults(supply, i, assaults);
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            if ((faction == me || owner == me) &&
                assaults[faction].excess > -doubt_of(assaults[faction])) {
                int32_t worth = weigh(model, viewpoint, i, faction, assaults[faction]);
                worst[owner == me] = max_i32(worst[owner == me], worth);
                sum[owner == me] += worth;
            }
        }
    }
    int32_t made = worst[0] + (sum[0] - worst[0]) * LESSER / 100;
    int32_t faced = worst[1] + (sum[1] - worst[1]) * LESSER / 100;
    return (made * OWN_THREATS - faced * THEIR_THREATS) / 100;
}
