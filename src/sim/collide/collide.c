#include "sim/collide/collide.h"

#include "sim/collide/annihilate.h"
#include "sim/collide/broad_phase.h"
#include "sim/collide/picking.h"
#include "sim/collide/veer.h"

bool collide_marked(Sim *sim) {
    Engine *engine = sim->engine;
    Grid *grid = engine->grid;
    int32_t blocks = engine_block_count(engine);
    engine_enter(sim, PHASE_TILES);
    grid->shares = engine_block_shares(sim);
    if (!broad_phase_find(sim)) {
        return false;
    }
    engine_enter(sim, PHASE_COUNT);
    engine_share(sim, picking_count, blocks, grid->shares);
    if (grid->contest_count == 0) {
        return true;
    }
    for (int32_t index = 0, faction = 0; index < blocks; index++) {
        engine->work.counted += engine_block(engine, index, &faction)->picked;
    }
    engine_enter(sim, PHASE_CANCEL);
    if (annihilate_counts(sim)) {
        engine_enter(sim, PHASE_REMOVE);
        engine_share(sim, picking_fell, blocks, grid->shares);
    }
    engine_enter(sim, PHASE_VEER);
    veer_set_lures(sim);
    return true;
}

static int64_t mark_blocks(Sim *sim, Share share) {
    Engine *engine = sim->engine;
    int64_t troops = 0;
    for (int32_t index = share.first; index < share.end; index++) {
        int32_t faction = 0;
        Block *block = engine_block(engine, index, &faction);
        Marking marking = broad_phase_marking(engine->grid, faction, share.worker);
        engine->kernels->mark(block, &marking);
        broad_phase_marked(engine->grid, block, share.worker);
        troops += block->count;
    }
    return troops;
}

bool collide_afresh(Sim *sim) {
    engine_enter(sim, PHASE_MOVE);
    broad_phase_begin(sim, false);
    sim->engine->grid->watch_all = true;
    engine_share(sim, mark_blocks, engine_block_count(sim->engine), engine_block_shares(sim));
    return collide_marked(sim);
}
