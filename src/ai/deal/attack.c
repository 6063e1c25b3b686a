#include "ai/deal/attack.h"

enum {
    LONGEST_DELAY = 60, /* beats of an attack's flight that count against it */
    DOOMED_BEATS = 150, /* a star that a nova will empty sooner is worth less */
    MOST_ZEAL = 130,    /* the enmity that the highest weight for attacks amounts to */
    MASTERS_RESPECT = 38,
    MASTERS_DEMAND = 110,
    MASTERS_CAPTURE = 160,
    MASTERS_RAID = 140,
};

/* A star's defenders, counted as time goes by. */
typedef struct Defenders {
    Comers comers;
    int32_t sure, possible; /* there or bound there, and the others in reach */
    int32_t rate, rate_ticks;
} Defenders;

static void count_defenders(const Deal *deal, int32_t star, Defenders *defenders, int32_t ticks) {
    for (Comers *comers = &defenders->comers;
         comers->first < comers->end && comers->first->ticks <= max_i32(ticks, 0);
         comers->first++) {
        const Force *force = &deal->position->forces[comers->first->force];
        int32_t rate = deal->reach->rates[comers->first->force];
        if (force->goal == star) {
            defenders->sure += force->count;
            continue;
        }
        bool pinned = force->goal < deal->position->chart->star_count &&
                      deal->stormed[force->goal] >= STAR_COST;
        defenders->possible += force->count *
                               (pinned                              ? deal->tuning->respect_pinned
                                : hand_is_busy(deal, comers->first) ? deal->tuning->respect_busy
                                                                    : 100) /
                               100;
        defenders->rate += rate;
        defenders->rate_ticks += rate * comers->first->ticks;
    }
}

/* An attack takes the highest weight that fits it. */
static int32_t attack_weight(const Deal *deal, int32_t star) {
    const Traits *traits = deal->stance->traits;
    bool raid =
        deal->position->stars[star].level > 1 || deal->position->forces[star].count < STAR_COST / 4;
    int32_t weight = max_i32(traits->capture * 100 / MASTERS_CAPTURE,
                             raid ? traits->raid * 100 / MASTERS_RAID : 0);
    weight = max_i32(weight, deal->stance->intents[star].weight);
    return max_i32(weight, deal->stance->dominant ? 100 : 0);
}

static int32_t respect_for(const Deal *deal, int32_t star) {
    const Stance *stance = deal->stance;
    int32_t respect =
        stance->intents[star].aimed ? deal->tuning->respect_going : deal->tuning->respect;
    respect = percent_of(respect, trait_scale(stance->traits->respect, MASTERS_RESPECT));
    respect = percent_of(respect, 100 - percent_of(deal->tuning->nerve_respect, stance->nerve));
    respect = max_i32(0, respect + hand_urge(deal, star, URGE_CARE, 25));
    return bid_is_pressed(deal, star) ? respect / 3 : respect;
}

static Bid rate_attack(const Deal *deal, int32_t star, Bid bid, int32_t fought, int32_t burned) {
    const Tuning *tuning = deal->tuning;
    const Stance *stance = deal->stance;
    const Holding *holding = &deal->position->stars[star];
    const ChartStar *charted = &deal->position->chart->stars[star];
    int32_t loss = holding->level * tuning->level_worth + holding->progress +
                   (charted->crown ? stance->crown_worth : 0);
    loss = loss * min_i32(hand_doom(deal, star), DOOMED_BEATS) / DOOMED_BEATS;
    /* One that loves attacks does not mind what the bystander gains. */
    int32_t weight = attack_weight(deal, star), enmity = stance->enmity[holding->owner];
    enmity += max_i32(0, MOST_ZEAL - enmity) * max_i32(0, weight - 100) / max_i32(weight, 1);
    int32_t worth =
        percent_of(loss + fought, enmity) - percent_of(fought, tuning->fight_cost) +
        tuning->ground_worth * charted->max_level * deal->reach->sway[deal->me][star] / WHOLE_SWAY;
    int64_t dreaded =
        max_i32(0, fought - percent_of(stance->purse[holding->owner], tuning->dread_purse));
    worth -=
        (int32_t)(dreaded * (dreaded < stance->dread ? dreaded : stance->dread) / stance->dread);
    worth += hand_urge(deal, star, URGE_DARE, 80 + fought / 4);
    int32_t beats = min_i32(bid.ticks / TICKS_PER_BEAT, LONGEST_DELAY);
    int32_t price =
        STAR_COST - holding->damage + burned +
        (tuning->attack_haste * beats + tuning->attack_size * min_i32(bid.need, 1000)) / 100;
    if (bid_is_pressed(deal, star) || stance->dominant ||
        (stance->nerve == 100 && fought < stance->purse[holding->owner])) {
        worth = max_i32(worth, price / 2);
    }
    bid.score = bid_score(deal, star, max_i32(worth, 0), price, weight, tuning->attack_stick);
    int32_t demand =
        tuning->demand * stance->traits->demand / MASTERS_DEMAND * (100 - stance->nerve) / 10;
    bid.score = bid.score >= demand || stance->dominant
                    ? hand_scale(deal, star, URGE_WANT, 70, bid.score)
                    : 0;
    return bid;
}

/* The troops that the third faction is sending at an enemy's star. */
static int32_t third_bound(const Deal *deal, int32_t star) {
    Comers third =
        reach_comers(deal->reach, star, third_of(deal->me, deal->position->stars[star].owner));
    int32_t troops = 0;
    for (; deal->stormed[star] > 0 && third.first < third.end; third.first++) {
        const Force *force = &deal->position->forces[third.first->force];
        troops += force->goal == star ? force->count : 0;
    }
    return troops;
}

/* The soonest moment at which more of ours than of theirs could be there, by enough. One that
 * loves attacks more than growth will save up for one. */
Bid attack_bid(const Deal *deal, int32_t star) {
    const Tuning *tuning = deal->tuning;
    const Holding *holding = &deal->position->stars[star];
    Defenders defenders = {.comers = reach_comers(deal->reach, star, holding->owner)};
    Comers ours = reach_comers(deal->reach, star, deal->me);
    int32_t licence = bid_licence(deal, star), respect = respect_for(deal, star);
    int32_t health = STAR_COST - holding->damage;
    int32_t edge = deal->stance->intents[star].aimed ? 0 : tuning->edge;
    int32_t troops = 0, rate = 0, burned = 0, sources = 0;
    int32_t weight = max_i32(attack_weight(deal, star), 100);
    int32_t most_wait = deal->stance->traits->foresight * (weight - 100) / (4 * weight);
    int32_t distracted = percent_of(third_bound(deal, star), tuning->third_share);
    for (const Comer *comer = ours.first; comer < ours.end; comer++) {
        int32_t count = hand_free(deal, comer->force, star, licence);
        if ((count == 0 && (most_wait == 0 || deal->rates[comer->force] == 0)) ||
            (!hand_is_bound(deal, comer->force, star) &&
             sources++ >= deal->stance->traits->gather)) {
            continue;
        }
        int32_t toll = bid_toll(deal, comer->force, star);
        troops += count - count * toll / 100;
        burned += count * toll / 100;
        rate += deal->rates[comer->force];
        if (troops + rate * most_wait < health) {
            continue;
        }
        int32_t ticks = comer->ticks - tuning->react;
        count_defenders(deal, star, &defenders, ticks);
        int32_t sure = defenders.sure + made_in(holding->level, comer->ticks + 2 * TICKS_PER_BEAT);
        int32_t help =
            defenders.possible + (defenders.rate * ticks - defenders.rate_ticks) / TICKS_PER_BEAT;
        help = max_i32(0, help - max_i32(0, distracted - sure));
        sure = max_i32(0, sure - distracted);
        int32_t need = health + sure + percent_of(help, respect);
        int32_t lacking = max_i32(0, need + edge - troops),
                gaining = max_i32(0, rate - holding->level);
        if (lacking <= gaining * most_wait) {
            int32_t wait = lacking ? (lacking / gaining + 1) * TICKS_PER_BEAT : 0;
            need += hand_scale(deal, star, URGE_SIZE, 80,
                               tuning->extra + percent_of(help, tuning->extra_help));
            burned = (int32_t)((int64_t)burned * min_i32(need, troops) / max_i32(troops, 1));
            return rate_attack(deal, star, (Bid){0, need + burned, comer->ticks + wait},
                               sure + percent_of(help, tuning->help_fought), burned);
        }
    }
    return (Bid){0};
}
