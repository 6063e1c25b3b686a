/* The race for points: who will win it and when, and what that makes a crown worth. */
#pragma once

#include "ai/turn.h"

/* Fills in the turn's crown_worth. An enemy that is about to win changes its enmity and its nerve,
 * so call it once those are known. */
void crowns_weigh(AiTurn *turn);

/* What holding a star brings besides its troops: 0 unless it is a crown. */
static inline int32_t crown_worth(const AiTurn *turn, int32_t star) {
    return turn->sim->stars[star].crown ? turn->crown_worth : 0;
}
