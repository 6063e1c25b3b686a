#include "ai/payback.h"

#include "ai/crowns.h"

enum {
    LANDING = 3,  /* beats from the middle of a swarm to its tail */
    REACTION = 3, /* beats before a defender's help is under way */
    SLACK = 18,   /* troops, for errors in the forecast */
    DISPUTE = 60, /* beats for which a star that we fought over stays ours to fight for */

    LEVEL_WORTH = 250,  /* one level's production, for as long as it is likely to last */
    ROOM_WORTH = 15,    /* the chance of one more level later */
    RAIDED_WORTH = 150, /* a level that its owner is free to build again */
};

int32_t payback_helpers(const AiTurn *turn, int32_t star, int32_t faction, int32_t beats) {
    const StarLinks *links = &turn->links[star];
    int32_t helpers = 0;
    for (int32_t i = 1; i < links->count && links->from[i].beats <= beats; i++) {
        const StarSite *site = &turn->sites[links->from[i].star];
        if (site->fate.owner == faction) {
            helpers += min_i32(site->force[faction], site->fate.garrison[faction]);
        }
    }
    return helpers;
}

static int32_t expected_helpers(const AiTurn *turn, int32_t star, int32_t rival, int32_t warning) {
    int32_t respect = percent_of(turn->traits->respect, 100 - turn->nerve / 3);
    if (turn->sites[star].sent > 0) {
        respect /= 2; /* they have had their chance, and we can still turn back */
    }
    return percent_of(payback_helpers(turn, star, rival, warning - REACTION), respect);
}

Obstacle payback_obstacle(const AiTurn *turn, int32_t star, int32_t beats, int32_t warning) {
    const Forecast *forecast = turn->forecast;
    Outlook then = forecast_star(forecast, star, beats + LANDING);
    Obstacle obstacle = {
        .star = star,
        .owner = then.owner,
        .level = then.level,
        .defenders = outlook_hostiles(&then, turn->me),
        .price = STAR_COST,
        .life = then.emptied_at ? then.emptied_at - then.beats : FOREVER,
    };
    for (int32_t i = forecast->first[star]; i != NO_INCOMING; i = forecast->incoming[i].next) {
        const Incoming *swarm = &forecast->incoming[i];
        if (swarm->faction != turn->me && swarm->beats > beats + LANDING) {
            obstacle.late += swarm->count;
        }
    }
    int32_t rival = then.owner ? then.owner : turn->sites[star].contender;
    if (turn_is_enemy(turn, rival)) {
        obstacle.helpers = expected_helpers(turn, star, rival, warning);
    }
    if (turn_is_enemy(turn, then.owner)) {
        obstacle.health = STAR_COST - then.damage;
        obstacle.invested = then.progress;
    } else if (turn_is_enemy(turn, then.claimant)) {
        obstacle.health = obstacle.invested = then.progress;
    } else {
        obstacle.price -= then.progress;
    }
    return obstacle;
}

/* Slack goes only with the first wave, or every wobble in the forecast would call for more. */
int32_t payback_need(const AiTurn *turn, const Obstacle *obstacle, bool raid) {
    int32_t need = obstacle->defenders + obstacle->helpers + obstacle->health;
    if (need > 0 && turn->sites[obstacle->star].sent == 0) {
        need += SLACK + need / 16;
    }
    return raid ? need : need + obstacle->late + obstacle->price;
}

/* The script's highest weight among those that fit this attack. Whoever is far ahead attacks
 * whatever its script prefers, and everyone fights for a crown, or a star that was just taken from
 * them. */
static int32_t attack_weight(const AiTurn *turn, const Obstacle *obstacle, bool raid) {
    const Traits *traits = turn->traits;
    const Note *note = &turn->notes[obstacle->star];
    int32_t weight = raid ? traits->raid : traits->capture;
    if (turn->dominant && turn->beat >= traits->truce) {
        return max_i32(weight, 100);
    }
    bool disputed = note->fed > 0 && turn->beat - note->changed_at < DISPUTE;
    if (turn->at_peace && !disputed) {
        return 0;
    }
    bool begun = turn->sites[obstacle->star].sent > 0;
    if (turn->sim->stars[obstacle->star].crown) {
        weight = max_i32(weight, 100);
    }
    if (obstacle->level > 1 && obstacle->defenders < STAR_COST) {
        weight = max_i32(weight, traits->raid);
    }
    if (begun || note->left_until > turn->beat) {
        weight = max_i32(weight, traits->pounce);
    }
    if (begun || note->paid_until > turn->beat) {
        weight = max_i32(weight, traits->punish);
    }
    return disputed ? max_i32(weight, 100) : weight;
}

/* The level that we would gain, less the more likely we are to lose it. An upgrade has more to fear
 * than a new star, since 100 troops then destroy 200. */
static int32_t level_worth(const AiTurn *turn, const Obstacle *obstacle) {
    const StarSite *site = &turn->sites[obstacle->star];
    bool upgrade = obstacle->owner == turn->me;
    int32_t tenure = clamp_i32(site->sway + (upgrade ? -6 : 10), 5, 100);
    int32_t level = LEVEL_WORTH + (upgrade ? 0 : ROOM_WORTH * (site->fate.max_level - 1));
    int32_t crown = upgrade ? 0 : crown_worth(turn, obstacle->star);
    if (obstacle->life < level) {
        /* It makes a troop a beat, and must repay its cost before the nova comes. */
        crown = crown * obstacle->life / level;
        level = obstacle->life;
        if (level + crown < STAR_COST * 5 / 4) {
            return 0;
        }
    }
    return percent_of(level, tenure) + percent_of(crown, (100 + tenure) / 2);
}

int32_t payback_worth(const AiTurn *turn, const Obstacle *obstacle, bool raid) {
    const StarSite *site = &turn->sites[obstacle->star];
    int32_t fight = obstacle->defenders + obstacle->helpers * 3 / 4 + (raid ? 0 : obstacle->late);
    int32_t cost = fight + obstacle->health + (raid ? 0 : obstacle->price);
    int32_t gain = raid ? 0 : level_worth(turn, obstacle);
    int32_t harm = fight + obstacle->invested, weight;
    if (turn_is_enemy(turn, obstacle->owner)) {
        harm += obstacle->level * min_i32(raid ? RAIDED_WORTH : LEVEL_WORTH, obstacle->life) +
                crown_worth(turn, obstacle->star) / (raid ? 2 : 1);
        gain += percent_of(harm, turn->standings[obstacle->owner].enmity);
        weight = attack_weight(turn, obstacle, raid);
    } else {
        gain += harm / 2;
        int32_t upgrade =
            percent_of(turn->traits->upgrade, turn_taste(turn, TASTE_UPGRADE, 90, 110));
        weight = obstacle->owner == turn->me ? upgrade : turn->traits->build;
    }
    /* A star that keeps swallowing troops is dearer than it looks. */
    bool bidding = obstacle->owner == 0 && site->contender;
    if (obstacle->owner != turn->me && (site->sent == 0 || bidding)) {
        cost += turn->notes[obstacle->star].fed / 5;
    }
    return (int32_t)((int64_t)gain * weight / max_i32(cost, STAR_COST / 4));
}
