/* The dealer: the AI's habits, as one pass that gives every troop a place. It meets attacks just in
 * time, keeps back what could be needed, funds jobs in order of their return, and camps the rest
 * between the fronts. It is quick, so a search can have it play every side. */
#pragma once

#include "ai/deal/hand.h"

/* Between the two, the caller may send troops on errands. */
void deal_begin(Deal *deal, const Position *position, const StarReach *reach, const Stance *stance);
void deal_finish(Deal *deal);
