#include "sim/movement.h"

#include "sim/army.h"
#include "sim/collide/broad_phase.h"
#include "sim/collide/picking.h"
#include "sim/terrain/terrain_flight.h"

enum {
    TURNS = 4,       /* shares for each worker, so that a slow core simply takes fewer */
    FLIGHT_WORK = 3, /* a troop's flight, against a look at it */
};

static void move_block(Sim *sim, int32_t faction, Block *block, int worker) {
    const Engine *engine = sim->engine;
    if (block_needs_closing(block)) {
        block->shuffled |= block->picked > 0;
        engine->kernels->close_gaps(block);
    }
    _Alignas(64) Goal lures[BLOCK_TROOPS];
    Marking marking = broad_phase_marking(engine->grid, faction, worker);
    Guidance guidance = {engine_clock(sim), block->troops->goal,
                         picking_lures(engine, faction, block, lures),
                         broad_phase_wants(engine->grid, block) ? &marking : NULL};
    if (!engine->terrain_state) {
        engine->kernels->fly(block, &guidance);
    } else {
        terrain_fly(sim, faction, block, guidance.lures, worker);
        if (guidance.marking) {
            engine->kernels->mark(block, &marking);
        }
    }
    if (guidance.marking) {
        broad_phase_marked(engine->grid, block, worker);
    }
}

static int64_t move_blocks(Sim *sim, Share share) {
    int64_t troops = 0;
    for (int32_t index = share.first; index < share.end; index++) {
        int32_t faction = 0;
        Block *block = engine_block(sim->engine, index, &faction);
        move_block(sim, faction, block, share.worker);
        troops += block->count;
    }
    return FLIGHT_WORK * troops;
}

void movement_run(Sim *sim) {
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        army_repack(sim->engine, faction);
    }
    int32_t blocks = engine_block_count(sim->engine);
    engine_count_alone(sim, 8 * blocks);
    sim->engine->work.moved += sim_troops_alive(sim);
    broad_phase_begin(sim, sim->tick % SURVEY_TICKS == 0);
    int shares = engine_block_shares(sim);
    if (sim->engine->terrain_state) {
        terrain_move_stars(sim);
    }
    engine_share(sim, move_blocks, blocks, shares > 1 ? TURNS * shares : 1);
    if (sim->engine->terrain_state) {
        terrain_log_warps(sim);
    }
}
