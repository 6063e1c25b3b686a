#include "ai/deal/bid.h"

enum { PRESSED = 400 }; /* percent of its return that a marked job bids */

int32_t bid_licence(const Deal *deal, int32_t star) {
    if (bid_is_pressed(deal, star)) {
        return 100;
    }
    bool attack = hand_is_enemy(deal, deal->position->stars[star].owner);
    int32_t licence = min_i32(attack ? deal->tuning->attack_kept : deal->tuning->grow_kept, 100);
    licence -= 2 * max_i32(0, deal->stance->fear - 100);
    return max_i32(licence, attack ? deal->stance->nerve : 0);
}

int32_t bid_score(const Deal *deal, int32_t star, int32_t worth, int32_t price, int32_t weight,
                  int32_t stick) {
    const Intent *intent = &deal->stance->intents[star];
    int64_t score = (int64_t)worth * weight * intent->taste / (10 * max_i32(price, 1));
    score = score * (100 + (intent->aimed ? stick + deal->stick : 0)) / 100;
    score = bid_is_pressed(deal, star) ? score * PRESSED / 100 : score;
    return (int32_t)(score < 1 << 24 ? score : 1 << 24);
}

int32_t bid_toll(const Deal *deal, int32_t force, int32_t star) {
    const Position *position = deal->position;
    int32_t near = position->forces[force].near, owner = position->stars[star].owner;
    uint64_t passed = position->chart->passes[near][star] & deal->held[0];
    int32_t toll = position->chart->tolls[near][star];
    for (passed &= owner ? ~deal->held[owner] : UINT64_MAX; passed; passed &= passed - 1) {
        toll += deal->tuning->lane_toll;
    }
    return min_i32(toll, 100);
}
