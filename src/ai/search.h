/* Master's search. It plays its plan out in the model, with the dealer moving for every side, and
 * then a few plans that differ from it in one thing. It changes only for one that the judge finds
 * clearly better. Its budget is a count of forces moved, never a time. */
#pragma once

#include "ai/deal/deal.h"

enum { SEARCH_TURNS = 4 }; /* it searches on one turn in so many */

typedef struct Search Search;

Search *search_create(void);

/* Accepts NULL. */
void search_destroy(Search *search);

/* Revises the marks of a stance. */
void search_improve(Search *search, const Position *position, const StarReach *reach,
                    const Tunings *tunings, uint64_t seed, Stance *stance);
