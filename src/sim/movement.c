#include "sim/movement.h"

#include "base/memory.h"
#include "sim/collide/picking.h"
#include "sim/store/army.h"
#include "sim/store/garrison.h"
#include "sim/store/sorting.h"
#include "sim/terrain/terrain_flight.h"

/* A troop's flight for a tick, against a look at it. */
enum { FLIGHT_WORK = 2 };

static void fly_block(const Sim *sim, const RosterEntry *entry, const Block *ahead, int worker) {
    const Engine *engine = sim->engine;
    Run *run = entry->run;
    block_sweep(entry->block, engine->kernels);
    if (ahead->fallen > 0) {
        block_fetch_choice(ahead);
        __builtin_prefetch(block_column(ahead, COLUMN_AGE_LOW) + ahead->count - 1);
        __builtin_prefetch(block_column(ahead, COLUMN_AGE_HIGH) + ahead->count - 1);
    }
    Lures lures;
    Guidance guidance = {engine_clock(engine, sim->tick), run->goal, NULL,
                         picking_lures(engine, entry, &lures), ahead};
    if (run->star != NO_STAR) {
        guidance.goal = goal_make(sim->stars[run->star].at, goal_duty(run->goal));
    }
    if (terrain_has_routes(&sim->terrain)) {
        terrain_fly(sim, run, entry->block, &guidance, worker);
    } else {
        engine->kernels->fly(entry->block, &guidance);
    }
    if (entry->block->chosen > 0) {
        __atomic_fetch_add(&run->arrived, entry->block->chosen, __ATOMIC_RELAXED);
    }
}

static int64_t move_blocks(const Sim *sim, Share share) {
    const Roster *roster = &sim->engine->roster;
    Vigil vigils[8];
    int32_t waiting = 0;
    int64_t troops = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const RosterEntry *entry = &roster->entries[i];
        if (run_is_garrison(entry->run)) {
            garrison_begin_vigil(&vigils[waiting++], sim, entry->run, entry->block,
                                 roster_ahead(roster, i, share.end));
        } else {
            fly_block(sim, entry, roster_ahead(roster, i, share.end), share.worker);
        }
        if (waiting == COUNT_OF(vigils) || (waiting > 0 && i + 1 == share.end)) {
            sim->engine->kernels->circle(vigils, waiting);
            waiting = 0;
        }
        troops += entry->block->count;
    }
    return FLIGHT_WORK * troops;
}

/* Every block in flight, and the garrisons' whose turn it is. */
static void list_movers(Engine *engine, const Army *army) {
    for (int32_t r = 0; r < army->run_count; r++) {
        Run *run = army->runs[r];
        int32_t count = run->block_count;
        bool flies = !run_is_garrison(run);
        for (Block *block = run->blocks; block < run->blocks + count; block++) {
            if (flies || garrison_is_due(engine, block)) {
                roster_add(&engine->roster, run, block);
            }
        }
    }
}

void movement_run(Sim *sim) {
    Engine *engine = sim->engine;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        army_tidy(sim, faction);
    }
    sorting_run(sim);
    engine->flown = sim->tick;
    if (engine->terrain_state) {
        terrain_move_stars(sim);
    }
    roster_clear(&engine->roster);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        list_movers(engine, &engine->armies[faction]);
    }
    engine_count_alone(sim, 2 * engine->block_count);
    engine->work.moved += sim_troops_alive(sim);
    engine_share_roster(sim, move_blocks, NULL);
    if (engine->terrain_state) {
        terrain_log_warps(sim);
    }
}
