#include "sim/collide/watch.h"

#include "sim/store/garrison.h"

/* In tiles. Contests reach one, so enemies in one are under 64 units apart. Those that three do not
 * join are over 96 apart. */
enum { CONTEST_REACH = 1, WATCH_REACH = 3 };

static void list_blocks(Engine *engine, bool all) {
    roster_clear(&engine->roster);
    for (const Army *army = engine->armies + 1; army <= engine->armies + MAX_FACTIONS; army++) {
        for (int32_t r = 0; r < army->run_count; r++) {
            Run *run = army->runs[r];
            for (Block *block = run->blocks, *end = block + run->block_count; block < end;
                 block++) {
                block_sweep(block, engine->kernels);
                if ((all || block->watched) && block->count > 0) {
                    block->picked = 0;
                    block->shuffled = false;
                    block->watched = !all;
                    roster_add(&engine->roster, run, block);
                }
            }
        }
    }
}

static void find_reach(const Sim *sim) {
    Grid *grid = sim->engine->grid;
    const RosterEntry *entry = sim->engine->roster.entries,
                      *end = entry + sim->engine->roster.count;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        tile_set_clear(&grid->reach[side]);
        BoxJoiner joiner = joiner_begin(&grid->reach[side]);
        for (; entry < end && entry->run->faction == side + 1; entry++) {
            joiner_add(&joiner, tile_box_of(garrison_bounds(sim, entry->run, entry->block),
                                            grid->map.drift, 0));
        }
        joiner_end(&joiner);
    }
}

/* Anyone may come out of a wormhole at any time. */
static void reach_mouths(const Sim *sim) {
    Grid *grid = sim->engine->grid;
    for (int32_t i = 0; i < 2 * sim->terrain.wormhole_count; i++) {
        Bounds mouth =
            bounds_around(sim->terrain.wormholes[i / 2].mouths[i % 2], MOUTH_RADIUS * UNIT);
        tile_set_add(&grid->reach[0], tile_box_of(mouth, grid->map.drift, 0));
        tile_set_add(&grid->reach[1], tile_box_of(mouth, grid->map.drift, 0));
    }
}

/* Keeps the roster's blocks that have an enemy within so many tiles, and watches them. */
static void keep_near_enemies(const Sim *sim, int32_t reach) {
    const Grid *grid = sim->engine->grid;
    Roster *roster = &sim->engine->roster;
    int32_t listed = roster->count;
    roster_clear(roster);
    Bounds last = NO_BOUNDS;
    bool near = false;
    for (int32_t i = 0, faction = 0; i < listed; i++) {
        RosterEntry entry = roster->entries[i];
        Bounds bounds = garrison_bounds(sim, entry.run, entry.block);
        if (entry.run->faction != faction || !bounds_equal(bounds, last)) {
            TileBox box = tile_box_of(bounds, grid->map.drift, reach);
            faction = entry.run->faction;
            last = bounds;
            near = tile_set_meets(&grid->reach[faction % MAX_FACTIONS], box) ||
                   tile_set_meets(&grid->reach[(faction + 1) % MAX_FACTIONS], box);
        }
        if (near) {
            entry.block->watched = true;
            roster_add(roster, entry.run, entry.block);
        }
    }
    engine_count_alone(sim, 12 * listed);
}

void watch_list_blocks(const Sim *sim) {
    bool surveying = sim->tick % SURVEY_TICKS == 0;
    list_blocks(sim->engine, surveying);
    find_reach(sim);
    if (surveying) {
        reach_mouths(sim);
        keep_near_enemies(sim, WATCH_REACH);
    }
    keep_near_enemies(sim, CONTEST_REACH);
}
