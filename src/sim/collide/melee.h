/* What is left when up to three factions' troops annihilate one for one, as many as can. */
#pragma once

#include "sim/fixed.h"
#include "sim/rules.h"

/* Turns three counts into the survivors. The largest keeps what it has over the other two together.
 * If it has nothing over, all can pair off, and an odd troop falls by lot to one who was there. It
 * has no branch, since none could be foreseen. */
static inline void melee_resolve(uint32_t counts[MAX_FACTIONS], uint64_t luck) {
    uint32_t total = counts[0] + counts[1] + counts[2];
    uint32_t lot = (uint32_t)((luck >> 32) * total >> 32);
    uint32_t lucky = (lot >= counts[0]) + (lot >= counts[0] + counts[1]), left = 0;
#pragma GCC unroll 3
    for (int side = 0; side < MAX_FACTIONS; side++) {
        counts[side] = (uint32_t)max_i32((int32_t)(2 * counts[side] - total), 0);
        left += counts[side];
    }
#pragma GCC unroll 3
    for (uint32_t side = 0; side < MAX_FACTIONS; side++) {
        counts[side] |= total & (left == 0) & (side == lucky);
    }
}
