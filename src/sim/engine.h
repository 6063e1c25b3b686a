/* The private half of a Sim, and the small services that its phases share. */
#pragma once

#include "sim/collide/grid.h"
#include "sim/probe.h"
#include "sim/simd/kernels.h"
#include "sim/state.h"

enum {
    MOST_CLASH_EVENTS = 4096,
    /* Room for the clashes, every order of a beat, and all that can befall each star at once. */
    MOST_EVENTS = MOST_CLASH_EVENTS + MAX_FACTIONS * MAX_ORDERS_PER_BEAT + MAX_STARS * 24,
};

/* A faction's troops, oldest first. The rules choose among troops by age, so a scan from the front
 * makes every such choice, wherever the blocks happen to divide. */
typedef struct Army {
    Block *blocks;
    int32_t block_count, capacity;
} Army;

/* One tick's business between a star and a faction's troops. */
typedef struct Landing {
    int32_t arrived;
    int32_t consumed;      /* how many of those die */
    int32_t garrison_lost; /* how many of its garrison die */
    bool finished;         /* its orders on this star are done */
} Landing;

typedef struct Engine {
    Army armies[FACTION_SLOTS];
    struct Slab *slab; /* these two are the depot's */
    Columns *spare;
    Grid *grid;
    struct TerrainState *terrain_state; /* NULL without terrain */
    const Kernels *kernels;
    Workers *workers;
    Probe *probe;
    Work work;
    int32_t logged; /* events, with those of the orders given since the last tick */
    Event events[MOST_EVENTS];
    Star stars[MAX_STARS];
    Landing landings[MAX_STARS][FACTION_SLOTS];
    uint16_t star_in_tile[TILE_COUNT];
} Engine;

/* Work on one block of one faction. */
typedef void BlockTask(Sim *sim, int32_t faction, Block *block, int worker);

typedef void FactionTask(Sim *sim, int32_t faction);

/* Runs a task for every block, on the workers if the match is large enough to gain by it. */
void engine_each_block(Sim *sim, BlockTask *task);

/* Runs a task for every faction, on the workers if it has `troops` enough to gain by it. */
void engine_each_faction(Sim *sim, FactionTask *task, int64_t troops);

void engine_enter(const Sim *sim, Phase phase);
void engine_log(Sim *sim, Event event);

/* The tie-break for something that happens at `at` in this tick. */
static inline uint64_t engine_luck(const Sim *sim, Point at) {
    return hash_mix(hash_mix(sim->seed, (uint32_t)sim->tick),
                    (uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y);
}

/* What turns the berths: the tick, run backward in half of all matches so that neither hand of a
 * mirrored map is favoured. */
static inline uint16_t engine_clock(const Sim *sim) {
    return (uint16_t)(hash_mix(sim->seed, 0) & 1 ? -sim->tick : sim->tick);
}

/* The star that a goal names, for any duty but DUTY_GATHER. */
static inline int32_t engine_star_of(const Sim *sim, Goal goal) {
    return sim->engine->star_in_tile[tile_at(goal_point(goal))];
}
