#include "ai/deal/jobs.h"

#include "ai/deal/attack.h"
#include "ai/deal/growth.h"

enum { STRAGGLERS = 60 }; /* ticks by which an attack's extra troops may trail it */

static Bid bid_for(const Deal *deal, int32_t star) {
    const Holding *holding = &deal->position->stars[star];
    if (deal->lost[star] || deal->stance->intents[star].mark == MARK_SHUN ||
        deal->stance->intents[star].unseen ||
        (hand_urge(deal, star, URGE_DARE, 100) < REFUSAL && !bid_is_pressed(deal, star) &&
         !deal->stance->dominant)) {
        return (Bid){0};
    }
    if (hand_is_enemy(deal, holding->owner)) {
        return deal->stance->at_peace ? (Bid){0} : attack_bid(deal, star);
    }
    return holding->level < deal->position->chart->stars[star].max_level ? growth_bid(deal, star)
                                                                         : (Bid){0};
}

/* Far garrisons set out first, so that all land together, and until then the others stay of use at
 * home. A job also books the production that it counts on. */
static void fund(Deal *deal, int32_t star, Bid bid) {
    const Tuning *tuning = deal->tuning;
    bool attack = hand_is_enemy(deal, deal->position->stars[star].owner);
    int32_t early = attack ? tuning->attack_early : percent_of(tuning->grow_early, deal->trust);
    int32_t licence = bid_licence(deal, star), last = bid.ticks + (attack ? STRAGGLERS : 0);
    bool pays = deal->position->stars[star].owner != deal->me ||
                bid.ticks <= tuning->grow_pay + deal->stance->pause;
    Comers ours = reach_comers(deal->reach, star, deal->me);
    for (const Comer *comer = ours.first; comer < ours.end && comer->ticks <= last && bid.need > 0;
         comer++) {
        int32_t force = comer->force, spare = bid.ticks - comer->ticks;
        int32_t count = min_i32(hand_free(deal, force, star, licence), bid.need);
        bid.need -= count;
        if (!attack && bid.need > 0) {
            bid.need -= made_in(deal->rates[force], spare);
            deal->rates[force] = spare > TICKS_PER_BEAT ? 0 : deal->rates[force];
        }
        bool due = spare < deal->stance->pause + TICKS_PER_BEAT / 2 ||
                   (spare < deal->stance->pause + early && count >= hand_packet(deal, 1));
        if (due || position_is_fleet(deal->position, force)) {
            hand_send(deal, force, star, count, pays);
        } else {
            hand_hold(deal, force, count);
        }
    }
    deal->aimed[star] = true;
}

static bool has_troops_left(const Deal *deal) {
    int32_t left = 0;
    for (int32_t i = 0; i < deal->position->force_count; i++) {
        left |= deal->left[i] - deal->promised[i] > 0;
    }
    return left;
}

/* Funding one job can only lower the others' bids, so only the highest is worked out again. */
void jobs_fund(Deal *deal) {
    int32_t star_count = deal->position->chart->star_count;
    Bid bids[CHART_STARS] = {0};
    uint64_t fresh = UINT64_MAX;
    for (int32_t star = 0; star < star_count; star++) {
        bids[star] = bid_for(deal, star);
    }
    for (;;) {
        int32_t best = 0;
        for (int32_t star = 1; star < star_count; star++) {
            best = bids[star].score > bids[best].score ? star : best;
        }
        if (bids[best].score <= 0) {
            return;
        }
        if (!(fresh >> best & 1)) {
            bids[best] = bid_for(deal, best);
            fresh |= 1ULL << best;
            continue;
        }
        fund(deal, best, bids[best]);
        bids[best].score = 0;
        fresh = 0;
        if (!has_troops_left(deal)) {
            return;
        }
    }
}
