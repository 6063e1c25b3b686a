/* Reading a whole Sim to digest it or to check its books. */
#include "sim/sim.h"

#include <stddef.h>

#include "sim/store/garrison.h"

static uint64_t hash_fields(uint64_t hash, const int64_t *fields, size_t size) {
    for (size_t i = 0; i < size / sizeof *fields; i++) {
        hash = hash_mix(hash, (uint64_t)fields[i]);
    }
    return hash;
}

/* A sum for each faction, so that the way the troops are stored cannot show in it. */
static int64_t hash_troops(const Sim *sim, Share share) {
    const Roster *roster = &sim->engine->roster;
    uint64_t sums[FACTION_SLOTS] = {0}, *totals = share.context;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const RosterEntry *entry = &roster->entries[i];
        garrison_catch_up(sim, entry->run, entry->block, roster_ahead(roster, i, share.end));
        sums[entry->run->faction] += sim->engine->kernels->hash(entry->block, entry->run->goal);
        work += entry->block->count;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        __atomic_fetch_add(&totals[faction], sums[faction], __ATOMIC_RELAXED);
    }
    return work;
}

uint64_t sim_hash(const Sim *sim) {
    Engine *engine = sim->engine;
    uint64_t troops[FACTION_SLOTS] = {0};
    roster_clear(&engine->roster);
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        roster_add_army(&engine->roster, &engine->armies[id]);
    }
    engine_share_roster(sim, hash_troops, troops);
    const int64_t match[] = {sim->swarm, sim->tick, sim->outcome, sim->winner};
    uint64_t hash = hash_fields(sim->seed, match, sizeof match);
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        const int64_t fields[] = {star->at.x,      star->at.y,    star->owner,    star->level,
                                  star->max_level, star->damage,  star->claimant, star->progress,
                                  star->rally,     star->hit_tick};
        hash = hash_fields(hash, fields, sizeof fields);
    }
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &sim->factions[id];
        const int64_t fields[] = {
            faction->resigned, faction->out,    faction->starless_ticks, faction->orders_this_beat,
            faction->made,     faction->fought, faction->spent,          faction->faded};
        hash = hash_mix(hash_fields(hash, fields, sizeof fields), troops[id]);
        if (engine->terrain_state) {
            hash = hash_mix(hash_mix(hash, (uint64_t)faction->burned), (uint64_t)faction->points);
        }
    }
    return hash;
}

static bool faction_balances(const Sim *sim, int32_t id) {
    int32_t garrisons[MAX_STARS] = {0};
    int64_t alive = 0;
    const Army *army = &sim->engine->armies[id];
    for (int32_t r = 0; r < army->run_count; r++) {
        const Run *run = army->runs[r];
        alive += run_troops(run);
        if (run_is_garrison(run)) {
            garrisons[run->star] += run_troops(run);
        }
    }
    int32_t stars = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        stars += sim->stars[i].owner == id;
        if (sim->stars[i].garrison[id] != garrisons[i]) {
            return false;
        }
    }
    const Faction *faction = &sim->factions[id];
    return stars == faction->stars && alive == faction->alive &&
           faction->made == alive + faction->fought + faction->spent + faction->faded;
}

bool sim_books_balance(const Sim *sim) {
    return faction_balances(sim, 1) && faction_balances(sim, 2) && faction_balances(sim, 3);
}
