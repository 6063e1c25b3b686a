#include "ai/search/judge.h"

enum {
    ATTACK_RANGE = 40, /* beats */
    TRUSTED_HELP = 90, /* percent */
    DOUBTFUL = 52,     /* troops either side of just enough, within which an attack may succeed */
    OUTPUT = 40,       /* the troops that a level makes before it can be won back */

    /* In percent. */
    NEAR_ROOM = 90,  /* of an empty star's room, which goes to its neighbours */
    TAKEN_ROOM = 55, /* of a star's room, which changes hands with it */
    LESSER = 40,     /* of the threats besides the worst: an army carries out one at a time */
    OWN_THREATS = 38,
    THEIR_THREATS = 68,
};

/* The best that a faction could do against a star, if all came who could, on both sides. */
typedef struct Assault {
    int32_t excess; /* the troops left over once it is destroyed */
    int32_t fight;  /* the defenders */
} Assault;

static void share_room(const Model *model, const Ground *ground, int32_t room, int64_t *fortune) {
    int32_t claims[FACTION_SLOTS] = {0};
    for (int32_t i = 1; i < ground->road_count; i++) {
        int32_t owner = model->posts[ground->roads[i].from].owner;
        int32_t beats = ground->roads[i].beats + 4;
        claims[owner] = claims[owner] ? claims[owner] : 1 + 1000000 / (beats * beats);
    }
    int32_t all = claims[1] + claims[2] + claims[3] + 1;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        fortune[faction] += room * NEAR_ROOM / 100 * claims[faction] / all;
    }
}

int32_t judge_fortune(const Model *model, const Viewpoint *viewpoint) {
    int64_t fortune[FACTION_SLOTS] = {0};
    for (int32_t i = 0; i < model->fleet_count; i++) {
        fortune[model->fleets[i].faction] += model->fleets[i].troops;
    }
    for (int32_t i = 0; i < model->board->count; i++) {
        const Ground *ground = &model->board->grounds[i];
        const Post *post = &model->posts[i];
        int32_t room = (ground->max_level - post->level) * viewpoint->room;
        fortune[post->owner] += post->troops + ground->crown / 2;
        if (ground->doomed) {
            continue;
        }
        if (post->owner) {
            fortune[post->owner] += post->level * viewpoint->level + post->progress + room;
        } else {
            fortune[post->claimant] += post->progress;
            share_room(model, ground, room, fortune);
        }
    }
    int64_t worth = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        worth += (fortune[faction] + model->banked[faction]) * viewpoint->weights[faction];
    }
    return (int32_t)(worth / 100);
}

static void find_assaults(const Supply *supply, int32_t post, Assault *assaults) {
    const Ground *ground = &supply->model->board->grounds[post];
    const Post *star = &supply->model->posts[post];
    const Road *end = ground->roads + ground->road_count, *help = ground->roads + 1;
    int32_t attackers[FACTION_SLOTS] = {0};
    int32_t defenders = star->troops + star->inbound[star->owner] - star->paying;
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

/* In percent. */
static int32_t chance_of(int32_t excess) {
    return clamp_i32(excess + DOUBTFUL, 0, 2 * DOUBTFUL) * 100 / (2 * DOUBTFUL);
}

/* What we gain by our assault, or lose by another's, times its chance. Our defenders are not
 * counted as lost, or it would seem wise to leave a star open. */
static int32_t weigh(const Model *model, const Viewpoint *viewpoint, int32_t post, int32_t faction,
                     Assault assault) {
    const Ground *ground = &model->board->grounds[post];
    const Post *star = &model->posts[post];
    int32_t sign = faction == viewpoint->me ? 1 : -1, fight = sign > 0 ? assault.fight : 0;
    int32_t attacker = viewpoint->weights[faction], victim = viewpoint->weights[star->owner];
    int32_t level = viewpoint->level - viewpoint->room + OUTPUT;
    int32_t prize = viewpoint->room * ground->max_level * TAKEN_ROOM / 100 + ground->crown / 2;
    int32_t raid = -attacker * (STAR_COST + fight) -
                   victim * (star->level * level + star->progress + ground->crown / 2 + fight);
    int32_t capture =
        raid + attacker * (level - STAR_COST + prize + ground->crown / 2) - victim * prize;
    raid = max_i32(0, sign * raid / 100);
    capture = max_i32(raid, sign * capture / 100);
    return (raid * chance_of(assault.excess) +
            (capture - raid) * chance_of(assault.excess - STAR_COST)) /
           100;
}

int32_t judge_threats(const Supply *supply, const Viewpoint *viewpoint) {
    const Model *model = supply->model;
    int32_t me = viewpoint->me, worst[2] = {0}, sum[2] = {0}; /* those made, and those faced */
    for (int32_t i = 0; i < model->board->count; i++) {
        int32_t owner = model->posts[i].owner;
        if (owner == 0 || model->board->grounds[i].doomed) {
            continue;
        }
        Assault assaults[FACTION_SLOTS] = {{0}, {-DOUBTFUL, 0}, {-DOUBTFUL, 0}, {-DOUBTFUL, 0}};
        find_assaults(supply, i, assaults);
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            if (assaults[faction].excess > -DOUBTFUL && (faction == me || owner == me)) {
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
