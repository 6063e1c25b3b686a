#include "sim/collide/collide.h"

#include "sim/collide/annihilate.h"
#include "sim/collide/broad_phase.h"
#include "sim/collide/felling.h"
#include "sim/collide/picking.h"
#include "sim/collide/veer.h"

bool collide_run(Sim *sim) {
    Engine *engine = sim->engine;
    Grid *grid = engine->grid;
    engine_enter(sim, PHASE_TILES);
    if (!grid_admit_troops(grid, sim_troops_alive(sim) + (int64_t)TROOP_LANES * engine->block_count,
                           &engine->work.allocations) ||
        !broad_phase_find(sim)) {
        return false;
    }
    if (grid->contest_count == 0) {
        return true;
    }
    engine_enter(sim, PHASE_COUNT);
    picking_count(sim);
    engine_enter(sim, PHASE_CANCEL);
    bool clashed = annihilate_counts(sim);
    engine_enter(sim, PHASE_REMOVE);
    felling_run(sim, clashed);
    engine_enter(sim, PHASE_VEER);
    veer_set_lures(sim);
    return true;
}
