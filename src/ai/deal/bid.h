/* What a job would return, and what it needs. */
#pragma once

#include "ai/deal/deal.h"

typedef struct Bid {
    int32_t score; /* the return in thousandths of the price; 0 if it is not worth doing */
    int32_t need;  /* troops, from the nearest outward */
    int32_t ticks; /* until they have all landed */
} Bid;

/* For an empty star, or one of ours that can rise. */
Bid bid_growth(const Deal *deal, int32_t star);

/* For an enemy's star. */
Bid bid_attack(const Deal *deal, int32_t star);

/* The percent of the troops kept back that the job may have. */
int32_t bid_licence(const Deal *deal, int32_t star);
