/* What a job would return, and what it needs. */
#pragma once

#include "ai/deal/hand.h"

typedef struct Bid {
    int32_t score; /* the return in thousandths of the price; 0 if it is not worth doing */
    int32_t need;  /* troops, from the nearest outward */
    int32_t ticks; /* until they have all landed */
} Bid;

static inline bool bid_is_pressed(const Deal *deal, int32_t star) {
    return deal->stance->intents[star].mark == MARK_PRESS;
}

/* The percent of the troops kept back that the job may have. */
int32_t bid_licence(const Deal *deal, int32_t star);

/* With a script's weight, and the percent that it gains if it is already under way. */
int32_t bid_score(const Deal *deal, int32_t star, int32_t worth, int32_t price, int32_t weight,
                  int32_t stick);

/* The percent of a force that is likely to be lost on the way, to novas and to garrisons. Those of
 * the star's own side are counted among its defenders. */
int32_t bid_toll(const Deal *deal, int32_t force, int32_t star);
