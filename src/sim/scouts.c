#include "sim/scouts.h"

#include "sim/flight.h"
#include "sim/production.h"
#include "sim/store/army.h"
#include "sim/terrain/terrain_state.h"

enum {
    GATHERED = 56 * UNIT, /* every berth round a point is within this of it */
    STAY_RADIUS = 100 * UNIT,
    CREEP = 5 * UNIT,    /* in a whole round of the gates, which may yet take a troop through */
    LEAST_PATIENCE = 24, /* beats */
};

void squad_begin(Squad *squad, const Sim *sim, int32_t tick) {
    const TerrainState *terrain = sim->engine->terrain_state;
    squad->pilot = terrain ? terrain->pilots[0] : NULL;
    squad->clockwise = sim->engine->clockwise;
    squad->tick = tick;
    squad->leg_count = squad->count = squad->beats = squad->wakes = 0;
}

void squad_add_leg(Squad *squad, const Sim *sim, Place to, bool spends) {
    ScoutGoal goal = {.home = to.at, .duty = DUTY_GATHER};
    if (to.star != NO_STAR) {
        const Star *star = &sim->stars[to.star];
        goal = (ScoutGoal){star->home, star->orbit, spends ? DUTY_SPEND : DUTY_GUARD};
    } else if (sim->terrain.wall_count > 0) {
        goal.home = routes_nearest(pilot_routes(squad->pilot), to.at);
    }
    squad->legs[squad->leg_count++] = goal;
}

static uint16_t clock_at(const Squad *squad, int32_t tick) {
    return (uint16_t)(squad->clockwise ? -tick : tick);
}

static void add_scout(Squad *squad, Point at, uint32_t trait) {
    squad->scouts[squad->count++] = (Scout){at, trait, .tick = squad->tick, .stay = at};
}

void squad_muster(Squad *squad, Point star, int32_t count) {
    for (int32_t serial = 1; serial <= count; serial++) {
        uint32_t trait = production_trait(0, serial);
        Point berth =
            flight_berth(trait, RING_INNER + 3 * trait_reach(trait), clock_at(squad, squad->tick));
        add_scout(squad, point_plus(star, point_scaled(berth, 1 << QUARTER_SHIFT, 1)), trait);
    }
}

static uint16_t rank_of(uint16_t trait_low, uint16_t trait_high) {
    return (uint16_t)(trait_low * 0xCA6BU + trait_high * 0x85EBU);
}

static uint64_t seniority(uint32_t trait) {
    return (uint64_t)rank_of((uint16_t)trait, (uint16_t)(trait >> 16)) << 32 | trait;
}

/* Keeps at most so many, the least in rank first. */
static void file_scout(Squad *squad, Point at, uint32_t trait, int32_t most) {
    if (squad->count == most && seniority(trait) >= seniority(squad->scouts[most - 1].trait)) {
        return;
    }
    squad->count -= squad->count == most;
    add_scout(squad, at, trait);
    Scout *place = &squad->scouts[squad->count - 1], scout = *place;
    for (; place > squad->scouts && seniority(place[-1].trait) > seniority(trait); place--) {
        *place = place[-1];
    }
    *place = scout;
}

/* The sample goes by traits alone, so that the way the troops are stored cannot show in it. */
void squad_enlist(Squad *squad, const Sim *sim, const Group *group, int32_t most) {
    Goal goal = group->to.star == NO_STAR ? goal_make(group->to.at, DUTY_GATHER)
                                          : goal_make(sim->stars[group->to.star].home,
                                                      group->spends ? DUTY_SPEND : DUTY_GUARD);
    const Run *run = army_find(sim->engine, group->owner, goal);
    int32_t highest = 2 * most * 65536 / group->count; /* few of a higher rank would be kept */
    most = group->count <= most ? MOST_SCOUTS : most;
    for (int32_t b = 0; run && b < run->block_count; b++) {
        Block *block = &run->blocks[b];
        block_sweep(block, sim->engine->kernels);
        const uint16_t *low = block_column(block, COLUMN_TRAIT_LOW);
        const uint16_t *high = block_column(block, COLUMN_TRAIT_HIGH);
        int32_t count =
            bounds_meet(block->bounds, bounds_around(group->at, group->radius)) ? block->count : 0;
        for (int32_t i = 0; i < count; i++) {
            if (rank_of(low[i], high[i]) <= highest &&
                point_within(block_place(block, i), group->at, group->radius + 1)) {
                file_scout(squad, block_place(block, i), block_trait(block, i), most);
            }
        }
    }
}

/* The scouts of one leg that are on the move, laid out as the kernels want troops. Each one's age
 * is its number in the squad. */
typedef struct Movers {
    BlockMemory memory;
    SteeredBlock steered;
    Block block;
} Movers;

static void load_movers(Movers *movers, const Squad *squad, int32_t leg) {
    movers->block = block_empty(movers->memory.halves, BLOCK_TROOPS);
    for (int32_t n = 0; n < squad->count; n++) {
        const Scout *scout = &squad->scouts[n];
        if (scout->fate == SCOUT_FLYING && scout->leg == leg) {
            block_add(&movers->block, scout->at, scout->trait, n);
        }
    }
}

static Scout *set_down(Squad *squad, const Block *block, int32_t i) {
    Scout *scout = &squad->scouts[block_age(block, i)];
    scout->at = block_place(block, i);
    return scout;
}

/* Sets down those that arrive, and those that a gate has stopped: nothing moves them before it
 * opens, which is on a beat. */
static void fly_tick(Movers *movers, Squad *squad, const Kernels *kernels, ScoutGoal goal,
                     int32_t tick) {
    Block *block = &movers->block;
    SteeredBlock *steered = &movers->steered;
    steered->diverted = false;
    steered->tight_count = 0;
    if (squad->pilot && terrain_has_routes(routes_terrain(pilot_routes(squad->pilot)))) {
        pilot_steer(squad->pilot, block, steering_target(goal.orbit, goal.home, tick), steered);
    }
    Guidance guidance = {clock_at(squad, tick),
                         goal_make(orbit_place(goal.orbit, goal.home, tick), goal.duty),
                         steered->diverted ? steered->detours : NULL, NULL, block};
    kernels->fly(block, &guidance);
    block_spell_choice(block);
    uint32_t *choice = block_choice(block);
    for (const TightTroop *tight = steered->tight; tight < steered->tight + steered->tight_count;
         tight++) {
        pilot_correct(squad->pilot, block, steered, tight, guidance.goal, tick);
    }
    for (int32_t i = 0; block->chosen > 0 && i < block->count; i++) {
        if (choice[i / 32] >> i % 32 & 1) {
            Scout *scout = set_down(squad, block, i);
            scout->fate = SCOUT_ARRIVED;
            scout->tick = tick;
        }
    }
    for (const TightTroop *tight = steered->tight; tight < steered->tight + steered->tight_count;
         tight++) {
        int32_t i = tight->index;
        if (point_equals(block_place(block, i), tight->from) && !(choice[i / 32] >> i % 32 & 1)) {
            set_down(squad, block, i);
            choice[i / 32] |= 1U << i % 32;
            block->chosen++;
        }
    }
    block_split(block, kernels, NULL);
}

/* Flies the ticks from `first` to `last`. False if every scout is at rest after the first. */
static bool fly_leg(Squad *squad, int32_t leg, int32_t first, int32_t last) {
    const Kernels *kernels = kernels_best();
    Movers movers;
    load_movers(&movers, squad, leg);
    bool moved = false;
    for (int32_t tick = first; tick <= last && movers.block.count > 0; tick++) {
        fly_tick(&movers, squad, kernels, squad->legs[leg], tick);
        moved |= movers.block.count > 0;
    }
    for (int32_t i = 0; i < movers.block.count; i++) {
        set_down(squad, &movers.block, i);
    }
    return moved;
}

int32_t scouted_cycle(int32_t beats, int32_t others) {
    int32_t cycle = max_i32(beats, others);
    while (cycle < SCOUTED_BEATS && (cycle % beats || cycle % others)) {
        cycle += max_i32(beats, others);
    }
    return min_i32(cycle, SCOUTED_BEATS);
}

static bool is_near_line(const Wall *wall, Point at, int32_t reach) {
    Barrier body = {{wall->ends[0], wall->ends[1]}, WALL_RADIUS * UNIT, wall};
    return barrier_is_near(&body, at, reach);
}

bool gate_is_near(const Terrain *terrain, const Wall *gate, Point at, int32_t reach) {
    bool near = is_near_line(gate, at, reach);
    for (int32_t i = 0; i < 2 * terrain->wormhole_count && !near; i++) {
        const Point *mouths = terrain->wormholes[i / 2].mouths;
        near = point_within(at, mouths[i % 2], reach + MOUTH_RADIUS * UNIT) &&
               is_near_line(gate, mouths[1 - i % 2], MOUTH_RADIUS * UNIT);
    }
    return near;
}

/* A time in which all that could let it through comes round a whole number of times. */
static int32_t patience_at(const Squad *squad, const Scout *scout) {
    const Terrain *terrain = routes_terrain(pilot_routes(squad->pilot));
    int32_t cycle = 1;
    for (const Wall *gate = terrain->walls; gate < terrain->walls + terrain->wall_count; gate++) {
        if (wall_is_gate(gate) && gate_is_near(terrain, gate, scout->stay, 2 * STAY_RADIUS)) {
            cycle = scouted_cycle(cycle, gate->open + gate->shut);
        }
    }
    int32_t turn = abs(squad->legs[scout->leg].orbit.beats);
    return ((LEAST_PATIENCE + turn) / cycle + 1) * cycle * TICKS_PER_BEAT;
}

static void review(const Squad *squad, Scout *scout) {
    ScoutGoal goal = squad->legs[scout->leg];
    bool gathered = goal.duty == DUTY_GATHER && point_within(scout->at, goal.home, GATHERED);
    int32_t stayed = squad->tick - scout->tick;
    if (gathered || !point_within(scout->at, scout->stay, STAY_RADIUS)) {
        scout->fate = gathered && scout->leg == squad->leg_count - 1 ? SCOUT_ARRIVED : SCOUT_FLYING;
        scout->tick = squad->tick;
        scout->stay = scout->at;
        scout->patience = 0;
    } else if (squad->pilot &&
               stayed >= max_i32(scout->patience, LEAST_PATIENCE * TICKS_PER_BEAT)) {
        bool still = scout->patience && point_within(scout->at, scout->stay, CREEP);
        scout->fate = still ? SCOUT_STUCK : SCOUT_FLYING;
        scout->tick = squad->tick;
        scout->stay = scout->at;
        scout->patience = scout->patience ? scout->patience : patience_at(squad, scout);
    }
}

/* The next tick at which anything could set a resting scout going. */
static int32_t next_change(const Squad *squad) {
    bool orbits = squad->legs[squad->leg_count - 1].orbit.beats != 0;
    if (!squad->pilot || orbits || squad->leg_count > 1) {
        return 0;
    }
    const Terrain *terrain = routes_terrain(pilot_routes(squad->pilot));
    int32_t next = INT32_MAX;
    for (const Wall *gate = terrain->walls; gate < terrain->walls + terrain->wall_count; gate++) {
        next = wall_is_gate(gate) ? min_i32(next, gate_next_change(gate, squad->tick)) : next;
    }
    return next == INT32_MAX ? 0 : next;
}

static int32_t count_with(const Squad *squad, ScoutFate fate, int32_t by_tick) {
    int32_t count = 0;
    for (const Scout *scout = squad->scouts; scout < squad->scouts + squad->count; scout++) {
        count += scout->fate == fate && scout->tick <= by_tick;
    }
    return count;
}

bool squad_fly(Squad *squad) {
    if (squad->beats == SCOUTED_BEATS || count_with(squad, SCOUT_FLYING, INT32_MAX) == 0) {
        return false;
    }
    int32_t beat = (squad->tick / TICKS_PER_BEAT + 1) * TICKS_PER_BEAT;
    bool moved = false;
    for (int32_t leg = 0; leg < squad->leg_count && beat >= squad->wakes; leg++) {
        moved |= fly_leg(squad, leg, squad->tick + 1, beat - 1);
        moved |= fly_leg(squad, leg, beat, beat);
    }
    squad->tick = beat;
    squad->beats++;
    if (!moved && beat >= squad->wakes) {
        squad->wakes = next_change(squad);
    }
    for (Scout *scout = squad->scouts; scout < squad->scouts + squad->count; scout++) {
        if (scout->fate == SCOUT_FLYING) {
            review(squad, scout);
        }
    }
    return true;
}

int32_t squad_finish(Squad *squad) {
    int32_t half = (squad->count + 1) / 2;
    while (count_with(squad, SCOUT_ARRIVED, INT32_MAX) < half) {
        if (!squad_fly(squad)) {
            bool hopeless = count_with(squad, SCOUT_STUCK, INT32_MAX) > squad->count - half;
            return hopeless ? SQUAD_STUCK : SQUAD_GAVE_UP;
        }
    }
    int32_t tick = squad->tick;
    while (half > 0 && count_with(squad, SCOUT_ARRIVED, tick - 1) >= half) {
        tick--;
    }
    return tick;
}
