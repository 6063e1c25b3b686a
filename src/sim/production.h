/* What stars do on the beat: make troops, heal, and score for their crowns. Both return false if
 * memory runs out. */
#pragma once

#include "sim/engine.h"

/* Places the starting garrisons. */
bool production_start(Sim *sim, const SimSetup *setup);

bool production_beat(Sim *sim);

/* The trait of a faction's troop with that serial number. No two of 2^32 in a row are the same. */
static inline uint32_t production_trait(uint32_t salt, int64_t serial) {
    uint32_t bits = salt + (uint32_t)serial;
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

static inline uint32_t production_salt(const Sim *sim, int32_t faction) {
    return (uint32_t)hash_mix(sim->seed, (uint64_t)faction);
}
