/* The private half of a Sim, and the small services that its phases share. */
#pragma once

#include "sim/collide/grid.h"
#include "sim/probe.h"
#include "sim/simd/kernels.h"
#include "sim/state.h"

enum {
    MOST_CLASH_EVENTS = 4096,
    /* Room for the clashes, every order of a beat, and all that can befall each star at once. */
    MOST_EVENTS = MOST_CLASH_EVENTS + MAX_FACTIONS * MAX_ORDERS_PER_BEAT + MAX_STARS * 25 +
                  MAX_NOVAS + 2 * MAX_WORMHOLES,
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
    struct Slab *slab; /* these two are the block pool's */
    Columns *spare;
    Grid *grid;
    struct TerrainState *terrain_state; /* NULL without terrain */
    const Kernels *kernels;
    bool starved; /* a collision pass ran out of memory */
    Workers *workers;
    Probe *probe;
    Work work;
    int32_t logged; /* events, with those of the orders given since the last tick */
    Event events[MOST_EVENTS];
    Star stars[MAX_STARS];
    Landing landings[MAX_STARS][FACTION_SLOTS];
    uint16_t star_in_tile[TILE_COUNT];
} Engine;

/* The armies' blocks are numbered in one row, each army's oldest first. */
static inline int32_t engine_block_count(const Engine *engine) {
    return engine->armies[1].block_count + engine->armies[2].block_count +
           engine->armies[3].block_count;
}

static inline Block *engine_block(const Engine *engine, int32_t index, int32_t *faction) {
    const Army *army = &engine->armies[1];
    for (; index >= army->block_count; army++) {
        index -= army->block_count;
    }
    *faction = (int32_t)(army - engine->armies);
    return &army->blocks[index];
}

/* One of the equal runs into which a row of items is cut, and who works on it. */
typedef struct Share {
    int32_t first, end;
    int index, worker;
} Share;

/* Returns how much work it did, counted in looks at a troop. */
typedef int64_t ShareTask(Sim *sim, Share share);

/* Into how many shares to cut some work: one for each worker, but none smaller than `least`, below
 * which waking a worker costs more than it saves. */
int engine_shares(const Sim *sim, int64_t work, int64_t least);
int engine_block_shares(const Sim *sim);

/* Runs a task for each share of the items, on the workers if there are several. */
void engine_share(Sim *sim, ShareTask *task, int32_t items, int shares);

/* Counts work that no worker can help with. */
static inline void engine_count_alone(Sim *sim, int64_t work) {
    sim->engine->work.all_threads += work;
    sim->engine->work.busiest_thread += work;
}

void engine_enter(const Sim *sim, Phase phase);
void engine_log(Sim *sim, Event event);

/* The tie-break for something that happens at `at` in this tick. */
static inline uint64_t engine_luck(const Sim *sim, Point at) {
    return hash_mix(hash_mix(sim->seed, (uint32_t)sim->tick),
                    (uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y);
}

/* Berths turn this way in half of all matches, so that neither hand of a mirrored map is favoured.
 */
static inline bool engine_turns_clockwise(const Sim *sim) {
    return hash_mix(sim->seed, 0) & 1;
}

/* What turns the berths. */
static inline uint16_t engine_clock(const Sim *sim) {
    return (uint16_t)(engine_turns_clockwise(sim) ? -sim->tick : sim->tick);
}

/* The star that a goal names, for any duty but DUTY_GATHER. */
static inline int32_t engine_star_of(const Sim *sim, Goal goal) {
    return sim->engine->star_in_tile[tile_at(goal_point(goal))];
}
