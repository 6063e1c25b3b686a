#include "sim/replica.h"

#include <string.h>

#include "platform/pages.h"
#include "sim/state_builder.h"
#include "sim/store/army.h"
#include "sim/store/garrison.h"

typedef struct ReplicaBlock {
    Block block;
    int32_t faction;
    Goal goal;
} ReplicaBlock;

/* Its stars follow its blocks, and their columns follow those. */
struct Replica {
    Sim sim;
    Age next_ages[FACTION_SLOTS];
    int32_t block_count;
    ReplicaBlock blocks[];
};

static size_t size_without_troops(const Sim *sim) {
    return sizeof(Replica) + (size_t)sim->engine->block_count * sizeof(ReplicaBlock) +
           (size_t)sim->star_count * sizeof(Star);
}

size_t replica_size(const Sim *sim) {
    return size_without_troops(sim) + (size_t)sim_troops_alive(sim) * COLUMNS * sizeof(uint16_t);
}

/* Its blocks have the Sim's own memory. */
static Replica *outline(const Sim *sim, size_t size) {
    bool huge = size >= 4 * HUGE_PAGE;
    size_t alignment = huge ? HUGE_PAGE : 64;
    Replica *replica = pages_allocate(alignment, (size + alignment - 1) / alignment * alignment);
    if (!replica) {
        return NULL;
    }
    if (huge) {
        pages_prefer_huge(replica, size);
    }
    Roster *roster = &sim->engine->roster;
    roster_clear(roster);
    for (int32_t faction = 0; faction <= MAX_FACTIONS; faction++) {
        roster_add_army(roster, &sim->engine->armies[faction]);
        replica->next_ages[faction] = sim->engine->armies[faction].next_age;
    }
    garrison_catch_up_roster(sim);
    for (int32_t i = 0; i < roster->count; i++) {
        const RosterEntry *entry = &roster->entries[i];
        replica->blocks[i] = (ReplicaBlock){*entry->block, entry->run->faction, entry->run->goal};
        replica->blocks[i].block.watched = true;
    }
    replica->block_count = roster->count;
    replica->sim = *sim;
    replica->sim.stars =
        memcpy(replica->blocks + roster->count, sim->stars, (size_t)sim->star_count * sizeof(Star));
    return replica;
}

Replica *replica_create(const Sim *sim) {
    Replica *replica = outline(sim, replica_size(sim));
    if (!replica) {
        return NULL;
    }
    uint16_t *memory = (uint16_t *)(void *)(replica->sim.stars + sim->star_count);
    for (int32_t i = 0; i < replica->block_count; i++) {
        Block *block = &replica->blocks[i].block;
        Block packed = block_empty(memory, block->count);
        block_pour(&packed, block);
        *block = packed;
        memory += (size_t)packed.count * COLUMNS;
    }
    return replica;
}

Sim *replica_revive(const Replica *replica, const SimSetup *setup) {
    Sim *sim = state_builder_create(setup);
    if (!sim) {
        return NULL;
    }
    const Sim fresh = *sim;
    *sim = replica->sim;
    sim->stars = memcpy(fresh.stars, sim->stars, (size_t)sim->star_count * sizeof(Star));
    sim->events = fresh.events;
    sim->event_count = 0;
    sim->engine = fresh.engine;
    sim->terrain = fresh.terrain;
    sim->engine->flown = sim->tick;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        sim->engine->armies[faction].next_age = replica->next_ages[faction];
    }
    for (int32_t i = 0; i < replica->block_count; i++) {
        ReplicaBlock from = replica->blocks[i];
        Run *run = army_run(sim, from.faction, from.goal);
        if (run) {
            army_pour(sim, run, &from.block);
        }
    }
    /* This finds the lures again. */
    state_builder_collide(sim);
    if (sim->engine->starved) {
        sim_destroy(sim);
        return NULL;
    }
    return sim;
}

Sim *replica_copy_sim(const Sim *sim, const SimSetup *setup) {
    Replica *replica = outline(sim, size_without_troops(sim));
    Sim *copy = replica ? replica_revive(replica, setup) : NULL;
    replica_destroy(replica);
    return copy;
}

void replica_destroy(Replica *replica) {
    pages_free(replica);
}
