#include "ai/deal/bid.h"

#include "ai/deal/hand.h"

enum {
    GROWTH_WORTH = 200, /* in troops: the scale on which jobs are compared */
    LONGEST_DELAY = 60, /* beats of an attack's flight that count against it */
    PRESSED = 400,      /* percent of its return that a marked job bids */
    MOST_ZEAL = 130, /* the enmity that the highest weight for attacks amounts to */
    MASTERS_RESPECT = 38,
    MASTERS_DEMAND = 110,
    MASTERS_BUILD = 115,
    MASTERS_UPGRADE = 105,
    MASTERS_CAPTURE = 160,
    MASTERS_RAID = 140,
};

static bool is_pressed(const Deal *deal, int32_t star) {
    return deal->stance->intents[star].mark == MARK_PRESS;
}

int32_t bid_licence(const Deal *deal, int32_t star) {
    if (is_pressed(deal, star)) {
        return 100;
    }
    bool attack = hand_is_enemy(deal, deal->position->stars[star].owner);
    int32_t licence = min_i32(attack ? deal->tuning->attack_kept : deal->tuning->grow_kept, 100);
    licence -= 2 * max_i32(0, deal->stance->fear - 100);
    return max_i32(licence, attack ? deal->stance->nerve : 0);
}

static int32_t score_of(const Deal *deal, int32_t star, int32_t worth, int32_t price,
                        int32_t weight, int32_t stick) {
    const Intent *intent = &deal->stance->intents[star];
    int64_t score = (int64_t)worth * weight * intent->taste / (10 * max_i32(price, 1));
    score = score * (100 + (intent->aimed ? stick : 0)) / 100;
    score = is_pressed(deal, star) ? score * PRESSED / 100 : score;
    return (int32_t)(score < 1 << 24 ? score : 1 << 24);
}

/* The percent of a force that is likely to be lost on the way, to novas and to garrisons. Those of
 * the star's own side are counted among its defenders. */
static int32_t toll_of(const Deal *deal, int32_t force, int32_t star) {
    const Position *position = deal->position;
    int32_t near = position->forces[force].near, owner = position->stars[star].owner;
    uint64_t passed = position->chart->passes[near][star] & deal->held[0];
    int32_t toll = position->chart->tolls[near][star];
    for (passed &= owner ? ~deal->held[owner] : UINT64_MAX; passed; passed &= passed - 1) {
        toll += deal->tuning->lane_toll;
    }
    return min_i32(toll, 100);
}

/* The troops that a faction has, or will make, that could be at a star in that time. */
static int32_t within(const Deal *deal, int32_t star, int32_t faction, int32_t ticks) {
    int32_t troops = 0;
    Comers comers = reach_comers(deal->reach, star, faction);
    for (const Comer *comer = comers.first; comer < comers.end && comer->ticks <= ticks; comer++) {
        troops += deal->position->forces[comer->force].count +
                  made_in(deal->reach->rates[comer->force], ticks - comer->ticks);
    }
    return troops;
}

/* When so many troops could have landed, made or still to be made, and their mean flight and toll.
 * FAR if they cannot. */
static int32_t soonest(const Deal *deal, int32_t star, int32_t need, int32_t *flight,
                       int32_t *toll) {
    const Traits *traits = deal->stance->traits;
    Comers comers = reach_comers(deal->reach, star, deal->me);
    int32_t licence = bid_licence(deal, star), sources = 0;
    int32_t present = 0, rate = 0, rate_ticks = 0, ticks = 0;
    int64_t flown = 0, rate_flown = 0;
    *toll = 0;
    for (const Comer *comer = comers.first; comer < comers.end; comer++) {
        int32_t count = hand_free(deal, comer->force, star, licence);
        int32_t own_rate = deal->rates[comer->force];
        if (count == 0 && own_rate == 0) {
            continue;
        }
        bool affordable = present + rate * traits->foresight >= need;
        if (affordable && present + (rate * comer->ticks - rate_ticks) / TICKS_PER_BEAT >= need) {
            break;
        }
        if (!hand_is_bound(deal, comer->force, star) && sources++ >= traits->gather) {
            continue;
        }
        ticks = comer->ticks;
        count = min_i32(count, max_i32(0, need - present));
        present += count;
        flown += (int64_t)count * ticks;
        rate += own_rate;
        rate_ticks += own_rate * ticks;
        rate_flown += (int64_t)own_rate * ticks * ticks;
        *toll = toll_of(deal, comer->force, star);
    }
    if (present + rate * traits->foresight < need) {
        return FAR;
    }
    if (present < need) {
        ticks = max_i32(ticks, ((need - present) * TICKS_PER_BEAT + rate_ticks + rate - 1) / rate);
    }
    int64_t made = ((int64_t)rate * ticks - rate_ticks) / TICKS_PER_BEAT;
    flown += ((int64_t)rate_ticks * ticks - rate_flown) / TICKS_PER_BEAT;
    *flight = (int32_t)(flown / (present + made + 1));
    return ticks;
}

/* The troops by which it could be overrun soon after it is paid for. */
static int32_t exposure(const Deal *deal, int32_t star, Bid bid) {
    const Tuning *tuning = deal->tuning;
    int32_t ticks = min_i32(bid.ticks + tuning->hold_time, tuning->fear_near + tuning->fear_fade / 2);
    int32_t first = deal->me % MAX_FACTIONS + 1;
    int32_t threat = max_i32(within(deal, star, first, ticks),
                             within(deal, star, first % MAX_FACTIONS + 1, ticks));
    threat = percent_of(threat, tuning->hold_fear * deal->fear / 100) - tuning->hold_soak;
    return threat <= 0
               ? 0
               : max_i32(0, threat + bid.need - within(deal, star, deal->me, bid.ticks + tuning->hold_time));
}

Bid bid_growth(const Deal *deal, int32_t star) {
    const Tuning *tuning = deal->tuning;
    const Traits *traits = deal->stance->traits;
    const Holding *holding = &deal->position->stars[star];
    const ChartStar *charted = &deal->position->chart->stars[star];
    bool own = holding->owner == deal->me;
    Bid bid = {.need = STAR_COST - holding->progress};
    if (!own) {
        bid.need += deal->besieged[star];
        bid.need += hand_is_enemy(deal, holding->claimant) ? 2 * holding->progress : 0;
    }
    int32_t flight = 0, toll = 0;
    bid.ticks = soonest(deal, star, bid.need, &flight, &toll);
    if (bid.ticks >= FAR || toll >= 90) {
        return (Bid){0};
    }
    int32_t sway = deal->reach->sway[deal->me][star];
    int32_t worth = own ? 100 : tuning->build_worth;
    worth += tuning->room_worth * (charted->max_level - holding->level - 1);
    worth -= tuning->risk_worth * holding->level * (WHOLE_SWAY - sway) / WHOLE_SWAY;
    worth -= tuning->sway_worth * (WHOLE_SWAY - sway) / WHOLE_SWAY;
    worth -= own ? 0 : tuning->stray_worth * max_i32(0, tuning->stray_sway - sway * 100 / WHOLE_SWAY) / 10;
    worth += own ? 0 : tuning->front_worth * 4 * sway * (WHOLE_SWAY - sway) / (WHOLE_SWAY * WHOLE_SWAY);
    worth = percent_of(GROWTH_WORTH, worth) + (charted->crown && !own ? deal->stance->crown_worth : 0);
    worth = worth * clamp_i32(hand_doom(deal, star) - bid.ticks / TICKS_PER_BEAT - 110, 0, 100) / 100 +
            (charted->crown && !own && charted->emptied_at ? deal->stance->crown_worth / 2 : 0);
    if (!is_pressed(deal, star)) {
        worth -= percent_of(worth, min_i32(100, percent_of(exposure(deal, star, bid), tuning->hold_risk + tuning->hold_level * holding->level)));
    }
    bid.need = bid.need * 100 / (100 - toll);
    int32_t delay = tuning->grow_haste * bid.ticks + tuning->grow_drag * flight;
    int32_t weight = own ? traits->upgrade * 100 / MASTERS_UPGRADE : traits->build * 100 / MASTERS_BUILD;
    int32_t price = bid.need + delay / (100 * TICKS_PER_BEAT);
    worth -= own ? 0 : percent_of(deal->besieged[star], tuning->contest_cost);
    bid.score = score_of(deal, star, worth, price, weight, tuning->grow_stick);
    /* However slow, a job that pays is better than idle troops. */
    bool pays = worth * 100 > bid.need * (100 + tuning->grow_least) / 2;
    bid.score = pays && weight > 0 ? max_i32(bid.score, 1) : 0;
    return bid;
}

/* A star's defenders, counted as time goes by. */
typedef struct Defenders {
    Comers comers;
    int32_t sure, possible; /* there or bound there, and the others in reach */
    int32_t rate, rate_ticks;
} Defenders;

static void count_defenders(const Deal *deal, int32_t star, Defenders *defenders, int32_t ticks) {
    for (Comers *comers = &defenders->comers;
         comers->first < comers->end && comers->first->ticks <= max_i32(ticks, 0); comers->first++) {
        const Force *force = &deal->position->forces[comers->first->force];
        int32_t rate = deal->reach->rates[comers->first->force];
        if (force->goal == star) {
            defenders->sure += force->count;
            continue;
        }
        bool pinned = force->goal < deal->position->chart->star_count && deal->stormed[force->goal] >= STAR_COST;
        defenders->possible += force->count * (pinned ? deal->tuning->respect_pinned : hand_is_busy(deal, comers->first) ? deal->tuning->respect_busy : 100) / 100;
        defenders->rate += rate;
        defenders->rate_ticks += rate * comers->first->ticks;
    }
}

/* An attack takes the highest weight that fits it. */
static int32_t attack_weight(const Deal *deal, int32_t star) {
    const Traits *traits = deal->stance->traits;
    bool raid = deal->position->stars[star].level > 1 || deal->position->forces[star].count < STAR_COST / 4;
    int32_t weight = max_i32(traits->capture * 100 / MASTERS_CAPTURE,
                             raid ? traits->raid * 100 / MASTERS_RAID : 0);
    weight = max_i32(weight, deal->stance->intents[star].weight);
    return max_i32(weight, deal->stance->dominant ? 100 : 0);
}

static int32_t respect_for(const Deal *deal, int32_t star) {
    const Stance *stance = deal->stance;
    int32_t respect = stance->intents[star].aimed ? deal->tuning->respect_going : deal->tuning->respect;
    respect = percent_of(respect, trait_scale(stance->traits->respect, MASTERS_RESPECT));
    respect = percent_of(respect, 100 - percent_of(deal->tuning->nerve_respect, stance->nerve));
    return is_pressed(deal, star) ? respect / 3 : respect;
}

static Bid rate_attack(const Deal *deal, int32_t star, Bid bid, int32_t fought, int32_t burned) {
    const Tuning *tuning = deal->tuning;
    const Stance *stance = deal->stance;
    const Holding *holding = &deal->position->stars[star];
    const ChartStar *charted = &deal->position->chart->stars[star];
    int32_t loss = holding->level * tuning->level_worth + holding->progress +
                   (charted->crown ? stance->crown_worth : 0);
    loss = loss * min_i32(hand_doom(deal, star), 150) / 150;
    /* One that loves attacks does not mind what the bystander gains. */
    int32_t weight = attack_weight(deal, star), enmity = stance->enmity[holding->owner];
    enmity += max_i32(0, MOST_ZEAL - enmity) * max_i32(0, weight - 100) / max_i32(weight, 1);
    int32_t worth = percent_of(loss + fought, enmity) - percent_of(fought, tuning->fight_cost) +
                    tuning->ground_worth * charted->max_level * deal->reach->sway[deal->me][star] / WHOLE_SWAY;
    worth -= (int32_t)((int64_t)fought * (fought < stance->dread ? fought : stance->dread) / stance->dread);
    int32_t beats = min_i32(bid.ticks / TICKS_PER_BEAT, LONGEST_DELAY);
    int32_t price = STAR_COST - holding->damage + burned +
                    (tuning->attack_haste * beats + tuning->attack_size * min_i32(bid.need, 1000)) / 100;
    if (is_pressed(deal, star) || stance->dominant ||
        (stance->nerve == 100 && stance->enmity[holding->owner] >= stance->enmity[1 + 2 + 3 - deal->me - holding->owner])) {
        worth = max_i32(worth, price / 2);
    }
    bid.score = score_of(deal, star, max_i32(worth, 0), price, weight, tuning->attack_stick);
    int32_t demand = tuning->demand * stance->traits->demand / MASTERS_DEMAND * (100 - stance->nerve) / 10;
    bid.score = bid.score >= demand || stance->dominant ? bid.score : 0;
    return bid;
}

/* The troops that the third faction is sending at an enemy's star. */
static int32_t third_bound(const Deal *deal, int32_t star) {
    Comers third = reach_comers(deal->reach, star, 1 + 2 + 3 - deal->me - deal->position->stars[star].owner);
    int32_t troops = 0;
    for (; deal->stormed[star] > 0 && third.first < third.end; third.first++) {
        const Force *force = &deal->position->forces[third.first->force];
        troops += force->goal == star ? force->count : 0;
    }
    return troops;
}

/* The soonest moment at which more of ours than of theirs could be there, by enough. One that
 * loves attacks more than growth will save up for one. */
Bid bid_attack(const Deal *deal, int32_t star) {
    const Tuning *tuning = deal->tuning;
    const Holding *holding = &deal->position->stars[star];
    Defenders defenders = {reach_comers(deal->reach, star, holding->owner)};
    Comers ours = reach_comers(deal->reach, star, deal->me);
    int32_t licence = bid_licence(deal, star), respect = respect_for(deal, star);
    int32_t health = STAR_COST - holding->damage;
    int32_t edge = deal->stance->intents[star].aimed ? 0 : tuning->edge;
    int32_t troops = 0, rate = 0, burned = 0, sources = 0;
    int32_t weight = max_i32(attack_weight(deal, star), 100);
    int32_t most_wait = deal->stance->traits->foresight * (weight - 100) / weight;
    int32_t distracted = percent_of(third_bound(deal, star), tuning->third_share);
    for (const Comer *comer = ours.first; comer < ours.end; comer++) {
        int32_t count = hand_free(deal, comer->force, star, licence);
        if ((count == 0 && (most_wait == 0 || deal->rates[comer->force] == 0)) ||
            (!hand_is_bound(deal, comer->force, star) && sources++ >= deal->stance->traits->gather)) {
            continue;
        }
        int32_t toll = toll_of(deal, comer->force, star);
        troops += count - count * toll / 100;
        burned += count * toll / 100;
        rate += deal->rates[comer->force];
        if (troops + rate * most_wait < health) {
            continue;
        }
        int32_t ticks = comer->ticks - tuning->react;
        count_defenders(deal, star, &defenders, ticks);
        int32_t sure = defenders.sure + made_in(holding->level, comer->ticks + 2 * TICKS_PER_BEAT);
        int32_t help = defenders.possible + (defenders.rate * ticks - defenders.rate_ticks) / TICKS_PER_BEAT;
        help = max_i32(0, help - max_i32(0, distracted - sure));
        sure = max_i32(0, sure - distracted);
        int32_t need = health + sure + percent_of(help, respect);
        int32_t lacking = max_i32(0, need + edge - troops), gaining = max_i32(0, rate - holding->level);
        if (lacking <= gaining * most_wait) {
            int32_t wait = lacking ? (lacking / gaining + 1) * TICKS_PER_BEAT : 0;
            need += tuning->extra + percent_of(help, tuning->extra_help);
            burned = (int32_t)((int64_t)burned * min_i32(need, troops) / max_i32(troops, 1));
            return rate_attack(deal, star, (Bid){0, need + burned, comer->ticks + wait},
                               sure + percent_of(help, tuning->help_fought), burned);
        }
    }
    return (Bid){0};
}
