/* Novas, which burn troops on their beats. */
#pragma once

#include "sim/engine.h"

/* Fires those that are due. It comes on a beat, when the troops have flown and landed. */
void novas_fire(Sim *sim);

/* Whether a troop in the circle of that nova burns in this tick. */
static inline bool nova_burns(const Sim *sim, int32_t nova, int32_t faction, uint32_t trait) {
    uint64_t firing = hash_mix(sim->seed, (uint64_t)sim->tick * MAX_NOVAS + (uint64_t)nova);
    uint64_t lot = hash_mix(firing, (uint64_t)trait * FACTION_SLOTS + (uint64_t)faction);
    return (int32_t)((lot >> 32) * 100 >> 32) < sim->terrain.novas[nova].kills;
}
