#include "ai/deal/deal.h"

#include <string.h>

#include "ai/deal/camp.h"
#include "ai/deal/defence.h"
#include "ai/deal/jobs.h"

static bool is_left_alone(const Deal *deal, const Force *fleet) {
    const Position *position = deal->position;
    const uint8_t *ends = position->chart->ends[fleet->goal];
    const Intent *intents = deal->stance->intents;
    return intents[ends[0]].errand || intents[ends[1]].errand ||
           (!deal->stance->traits->recall && fleet->spends &&
            hand_is_enemy(deal, position->stars[fleet->goal].owner));
}

void deal_begin(Deal *deal, const Position *position, const StarReach *reach,
                const Stance *stance) {
    int32_t star_count = position->chart->star_count;
    deal->position = position;
    deal->reach = reach;
    deal->stance = stance;
    deal->tuning = stance->tuning;
    deal->me = stance->me;
    deal->fear =
        percent_of(stance->fear, 100 - percent_of(stance->tuning->nerve_fear, stance->nerve));
    bool shifts = position->chart->orbits && stance->traits->wary;
    deal->trust = shifts ? stance->tuning->orbit_trust : 100;
    deal->stick = shifts ? stance->tuning->orbit_stick : 0;
    deal->fear = percent_of(deal->fear, deal->trust);
    deal->move_count = 0;
    memset(deal->held, 0, sizeof deal->held);
    for (int32_t star = 0; star < star_count; star++) {
        if (hand_is_enemy(deal, position->stars[star].owner)) {
            deal->held[position->stars[star].owner] |= 1ULL << star;
            deal->held[0] |= 1ULL << star;
        }
        deal->besieged[star] = deal->stormed[star] = 0;
        deal->alarm[star] = FAR;
        deal->lost[star] = deal->aimed[star] = false;
    }
    for (int32_t i = 0; i < position->force_count; i++) {
        const Force *force = &position->forces[i];
        bool ours = force->owner == deal->me;
        bool dealt = ours && (i < star_count || !is_left_alone(deal, force));
        deal->left[i] = dealt ? force->count : 0;
        deal->rates[i] = reach->rates[i];
        deal->promised[i] = deal->kept[i] = 0;
        if (force->goal < star_count) {
            deal->besieged[force->goal] += ours ? 0 : force->count;
            deal->stormed[force->goal] +=
                force->owner == position->stars[force->goal].owner ? 0 : force->count;
        }
    }
}

void deal_finish(Deal *deal) {
    defence_meet_attacks(deal);
    defence_cover(deal);
    jobs_fund(deal);
    camp_the_rest(deal);
}
