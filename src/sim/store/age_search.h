/* Finds the age that parts so many of the oldest from the rest, by guessing and counting. */
#pragma once

#include <assert.h>
#include <stdlib.h>

#include "sim/store/block.h"

typedef struct AgeSearch {
    int32_t wanted;
    Age low, high;
    int32_t below_low, below_high; /* `wanted` lies between these, and is neither */
    int32_t miss;                  /* of the last guess */
    bool halve;
} AgeSearch;

/* Of `count` troops whose ages lie from `oldest` to `youngest`. Some are wanted, and not all. */
static inline AgeSearch age_search_begin(int32_t wanted, int32_t count, Age oldest, Age youngest) {
    return (AgeSearch){wanted, oldest, youngest + 1, 0, count, count, false};
}

/* As if the ages were evenly spread, unless that has just gained little. */
static inline Age age_search_guess(const AgeSearch *search) {
    assert(search->below_high != search->below_low);
    int64_t span = search->high - search->low;
    int64_t way = search->halve ? span / 2
                                : span * (search->wanted - search->below_low) /
                                      (search->below_high - search->below_low);
    return search->low + (Age)way;
}

/* Takes how many are older than the guess, and says whether that ends the search. */
static inline bool age_search_learn(AgeSearch *search, Age guess, int32_t older) {
    bool few = older < search->wanted;
    int32_t miss = abs(older - search->wanted);
    *search = (AgeSearch){search->wanted,
                          few ? guess : search->low,
                          few ? search->high : guess,
                          few ? older : search->below_low,
                          few ? search->below_high : older,
                          miss,
                          !search->halve && 2 * miss > search->miss};
    return miss == 0;
}
