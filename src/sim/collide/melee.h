/* What is left when up to three factions' troops annihilate one for one, as many as can. */
#pragma once

#include "sim/engine.h"

/* Turns three counts into the survivors. The largest keeps what it has over the other two together.
 * If it has nothing over, all can pair off, and an odd troop falls by lot to one who was there. */
static inline void melee_resolve(uint32_t counts[MAX_FACTIONS], const Sim *sim, Point at) {
    uint32_t total = counts[0] + counts[1] + counts[2];
    uint32_t drawn[MAX_FACTIONS] = {0};
    uint32_t left = 0;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        drawn[side] = counts[side];
        counts[side] = (uint32_t)max_i32((int32_t)(2 * counts[side] - total), 0);
        left += counts[side];
    }
    if (left == 0 && total % 2 == 1) {
        uint32_t lot = (uint32_t)((engine_luck(sim, at) >> 32) * total >> 32);
        counts[(lot >= drawn[0]) + (lot >= drawn[0] + drawn[1])] = 1;
    }
}
