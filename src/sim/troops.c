#include "sim/troops.h"

#include "sim/engine.h"

int32_t troops_span_count(const Sim *sim, int32_t faction) {
    return sim->engine->armies[faction].block_count;
}

TroopSpan troops_span(const Sim *sim, int32_t faction, int32_t index) {
    const Block *block = &sim->engine->armies[faction].blocks[index];
    const Columns *troops = block->troops;
    return (TroopSpan){block->count, troops->x,    troops->y,
                       troops->step, troops->goal, troops->trait};
}

int32_t troops_block_count(const Sim *sim, int32_t faction) {
    return troops_span_count(sim, faction);
}

TroopSpan troops_block(const Sim *sim, int32_t faction, int32_t index) {
    return troops_span(sim, faction, index);
}
