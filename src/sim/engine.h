/* The private half of a Sim, and the small services that its phases share. */
#pragma once

#include "sim/collide/grid.h"
#include "sim/probe.h"
#include "sim/simd/kernels.h"
#include "sim/state.h"
#include "sim/store/block_pool.h"
#include "sim/store/run.h"
#include "sim/store/splitting.h"

enum {
    MOST_CLASH_EVENTS = 4096,
    /* Room for the clashes, every order of a beat, and all that can befall each star at once. */
    MOST_EVENTS = MOST_CLASH_EVENTS + MAX_FACTIONS * MAX_ORDERS_PER_BEAT + MAX_STARS * 25 +
                  MAX_NOVAS + 2 * MAX_WORMHOLES,
};

/* One tick's business between a star and a faction's troops. */
typedef struct Landing {
    int32_t arrived;
    int32_t consumed;      /* how many of those die */
    int32_t garrison_lost; /* how many of its garrison die */
    bool finished;         /* its orders on this star are done */
} Landing;

typedef struct Engine {
    Army armies[FACTION_SLOTS];
    BlockPool pool;
    Roster roster;
    int32_t block_count;
    Run *spare_runs;
    struct SortingRoom *sorting_rooms;
    int sorting_room_count;
    Run landed;        /* holds a star's arrivals while the oldest are found */
    int32_t flown;     /* the last tick whose flight has begun */
    uint8_t next_turn; /* for a new block */
    /* Berths turn this way in half of all matches, so that no hand of a mirrored map is favoured.
     */
    bool clockwise;
    Grid *grid;
    struct TerrainState *terrain_state; /* NULL without terrain */
    const Kernels *kernels;
    bool starved; /* memory has run out */
    Workers *workers;
    Probe *probe;
    Work work;
    int32_t logged; /* events, with those of the orders given since the last tick */
    Event events[MOST_EVENTS];
    Star stars[MAX_STARS];
    Landing landings[MAX_STARS][FACTION_SLOTS];
    uint16_t star_in_tile[TILE_COUNT];
} Engine;

/* One of the equal parts into which a row of items is cut, and who works on it. */
typedef struct Share {
    int32_t first, end;
    int index, worker;
    void *context;
} Share;

/* Returns how much work it did, counted in looks at a troop. */
typedef int64_t ShareTask(const Sim *sim, Share share);

/* Into how many shares to cut some work: one for each worker, but none smaller than `least`, below
 * which waking a worker costs more than it saves. */
int engine_shares(const Sim *sim, int64_t work, int64_t least);
int engine_roster_shares(const Sim *sim);

/* Runs a task for each share of the items, on the workers if there are several. */
void engine_share(const Sim *sim, ShareTask *task, void *context, int32_t items, int shares);

/* The same for the roster's blocks, in many small shares, so that a slow core simply takes fewer.
 */
void engine_share_roster(const Sim *sim, ShareTask *task, void *context);

/* As realloc. If it fails it sets `starved`. */
void *engine_resize(Engine *engine, void *memory, int64_t count, size_t size);

/* Counts work that no worker can help with. */
static inline void engine_count_alone(const Sim *sim, int64_t work) {
    sim->engine->work.all_threads += work;
    sim->engine->work.busiest_thread += work;
}

void engine_enter(const Sim *sim, Phase phase);
void engine_log(Sim *sim, Event event);

static inline uint64_t engine_tick_luck(const Sim *sim) {
    return hash_mix(sim->seed, (uint32_t)sim->tick);
}

static inline uint64_t luck_at(uint64_t tick_luck, Point at) {
    return hash_mix(tick_luck, (uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y);
}

/* The tie-break for something that happens at `at` in this tick. */
static inline uint64_t engine_luck(const Sim *sim, Point at) {
    return luck_at(engine_tick_luck(sim), at);
}

/* What turns the berths in a tick. */
static inline uint16_t engine_clock(const Engine *engine, int32_t tick) {
    return (uint16_t)(engine->clockwise ? -tick : tick);
}

/* The star that a goal names, for any duty but DUTY_GATHER. */
static inline int32_t engine_star_of(const Sim *sim, Goal goal) {
    return sim->engine->star_in_tile[tile_at(goal_point(goal))];
}
