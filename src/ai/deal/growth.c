#include "ai/deal/growth.h"

enum {
    GROWTH_WORTH = 200,  /* in troops: the scale on which jobs are compared */
    PAYBACK_BEATS = 110, /* a level that a nova ends sooner is worth nothing */
    DEADLY_TOLL = 90,
    MASTERS_BUILD = 115,
    MASTERS_UPGRADE = 105,
};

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
        *toll = bid_toll(deal, comer->force, star);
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
    int32_t ticks =
        min_i32(bid.ticks + tuning->hold_time, tuning->fear_near + tuning->fear_fade / 2);
    int32_t first = deal->me % MAX_FACTIONS + 1;
    int32_t threat = max_i32(within(deal, star, first, ticks),
                             within(deal, star, first % MAX_FACTIONS + 1, ticks));
    threat = percent_of(threat, tuning->hold_fear * deal->fear / 100) - tuning->hold_soak -
             hand_urge(deal, star, URGE_DARE, 30);
    return threat <= 0
               ? 0
               : max_i32(0, threat + bid.need -
                                within(deal, star, deal->me, bid.ticks + tuning->hold_time));
}

Bid growth_bid(const Deal *deal, int32_t star) {
    const Tuning *tuning = deal->tuning;
    const Traits *traits = deal->stance->traits;
    const Holding *holding = &deal->position->stars[star];
    const ChartStar *charted = &deal->position->chart->stars[star];
    bool own = holding->owner == deal->me;
    Bid bid = {.need = STAR_COST - holding->progress + tuning->grow_extra};
    if (!own) {
        bid.need += hand_scale(deal, star, URGE_CARE, 60, deal->besieged[star]);
        bid.need += hand_is_enemy(deal, holding->claimant) ? 2 * holding->progress : 0;
    }
    int32_t flight = 0, toll = 0;
    bid.ticks = soonest(deal, star, bid.need, &flight, &toll);
    if (bid.ticks >= FAR || toll >= DEADLY_TOLL) {
        return (Bid){0};
    }
    int32_t sway = deal->reach->sway[deal->me][star];
    int32_t worth = own ? 100 : tuning->build_worth;
    worth += tuning->room_worth * (charted->max_level - holding->level - 1);
    worth -= tuning->risk_worth * holding->level * (WHOLE_SWAY - sway) / WHOLE_SWAY;
    worth -= tuning->sway_worth * (WHOLE_SWAY - sway) / WHOLE_SWAY;
    worth -=
        own ? 0
            : tuning->stray_worth * max_i32(0, tuning->stray_sway - sway * 100 / WHOLE_SWAY) / 10;
    worth +=
        own ? 0 : tuning->front_worth * 4 * sway * (WHOLE_SWAY - sway) / (WHOLE_SWAY * WHOLE_SWAY);
    worth =
        percent_of(GROWTH_WORTH, worth) + (charted->crown && !own ? deal->stance->crown_worth : 0);
    worth =
        worth *
            clamp_i32(hand_doom(deal, star) - bid.ticks / TICKS_PER_BEAT - PAYBACK_BEATS, 0, 100) /
            100 +
        (charted->crown && !own && charted->emptied_at ? deal->stance->crown_worth / 2 : 0);
    int32_t risk = tuning->hold_risk + tuning->hold_level * holding->level;
    worth -= percent_of(worth, min_i32(100, percent_of(exposure(deal, star, bid), risk)));
    bid.need = bid.need * 100 / (100 - toll);
    int32_t delay = tuning->grow_haste * bid.ticks + tuning->grow_drag * flight;
    int32_t weight =
        own ? traits->upgrade * 100 / MASTERS_UPGRADE : traits->build * 100 / MASTERS_BUILD;
    int32_t price = bid.need + delay / (100 * TICKS_PER_BEAT);
    worth -= own ? 0 : percent_of(deal->besieged[star], tuning->contest_cost);
    bid.score = bid_score(deal, star, worth, price, hand_scale(deal, star, URGE_WANT, 15, weight),
                          tuning->grow_stick);
    /* However slow, a job that pays is better than idle troops. */
    bool pays = worth * 100 > bid.need * (100 + tuning->grow_least) / 2;
    bid.score = pays && weight > 0 ? max_i32(bid.score, 1) : 0;
    bid.need += own ? 0 : max_i32(0, hand_urge(deal, star, URGE_SIZE, 40) - 20);
    return bid;
}
