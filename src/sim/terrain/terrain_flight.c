#include "sim/terrain/terrain_flight.h"

#include <string.h>

#include "sim/terrain/terrain_state.h"

/* Rows of patches lie this far apart in the memory of ways, so that a cloud's do not collide. */
enum { PATCH_ROW = 1031 };

#define TIGHT_KEY ((uint64_t)1 << 31)

void terrain_move_stars(Sim *sim) {
    TerrainState *state = sim->engine->terrain_state;
    for (int32_t i = 0; i < sim->star_count; i++) {
        Star *star = &sim->stars[i];
        Point at = orbit_place(star->orbit, star->home, sim->tick);
        state->carries[i] = point_minus(at, star->at);
        state->targets[i] = steering_target(star->orbit, star->home, sim->tick);
        star->at = at;
    }
}

/* A block on its way through one tick. */
typedef struct Passage {
    _Alignas(64) Goal goals[BLOCK_TROOPS];
    struct {
        Point from;
        int16_t troop, mouth;
    } tight[BLOCK_TROOPS];
    int32_t tight_count;
} Passage;

/* The troops that follow each other with one goal. */
typedef struct Run {
    Goal goal, now; /* `now` has the star where it is */
    Point target;
    uint64_t key; /* a patch's place is added to it */
} Run;

/* Finds a way that is not the first of its set, or is tight, and makes it the first. */
static __attribute__((noinline)) Goal recall(Pilot *pilot, const Run *run, uint64_t key, Passage *passage, int32_t troop, Point at) {
    KnownWay *set = pilot->ways[key % WAY_SETS];
    if ((set->key & ~TIGHT_KEY) != key) {
        int slot = 1;
        while (slot < WAYS_A_SET - 1 && (set[slot].key & ~TIGHT_KEY) != key) {
            slot++;
        }
        KnownWay found = set[slot];
        if ((found.key & ~TIGHT_KEY) != key) {
            Way way = steering_way(pilot->routes, at, run->target);
            found = (KnownWay){key | (way.tight ? TIGHT_KEY : 0), way.detour, way.mouth};
        }
        memmove(set + 1, set, (size_t)slot * sizeof *set);
        *set = found;
    }
    if (set->key & TIGHT_KEY) {
        passage->tight[passage->tight_count].from = at;
        passage->tight[passage->tight_count].troop = (int16_t)troop;
        passage->tight[passage->tight_count++].mouth = set->mouth;
    }
    return set->detour;
}

static void steer_run(Pilot *pilot, const Run *run, const Columns *troops, int32_t first, int32_t end, Passage *passage) {
    uint64_t base = run->key;
    Goal now = run->now;
#pragma GCC unroll 4
    for (int32_t i = first; i < end; i++) {
        Point at = {troops->x[i], troops->y[i]};
        uint64_t key = base + (uint64_t)(int64_t)((at.y >> PATCH_SHIFT) * PATCH_ROW + (at.x >> PATCH_SHIFT));
        const KnownWay *known = pilot->ways[key % WAY_SETS];
        Goal detour = __builtin_expect(known->key == key, 1) ? known->detour : recall(pilot, run, key, passage, i, at);
        passage->goals[i] = detour ? detour : now;
    }
}

static Run run_for(const Sim *sim, Goal goal) {
    Run run = {goal, goal, goal_point(goal), 0};
    if (goal != GOAL_FALLEN && goal_duty(goal) != DUTY_GATHER) {
        int32_t star = engine_star_of(sim, goal);
        run.now = goal_make(sim->stars[star].at, goal_duty(goal));
        run.target = sim->engine->terrain_state->targets[star];
    }
    Goal name = goal_make(run.target, DUTY_GATHER);
    run.key = (uint64_t)name << 32 | 1U << 24 | name * 0x9E3779B1U >> 12;
    return run;
}

static int32_t run_end(const Block *block, int32_t first) {
    const Goal *goals = block->troops->goal;
    Goal goal = goals[first];
    int32_t end = first + 1;
    for (; end + 16 <= block->count; end += 16) {
        unsigned strangers = 0;
        for (int i = 0; i < 16; i++) {
            strangers |= goals[end + i] ^ goal;
        }
        if (strangers) {
            break;
        }
    }
    while (end < block->count && goals[end] == goal) {
        end++;
    }
    return end;
}

static bool carries_garrison(const Sim *sim, Goal goal) {
    return goal_duty(goal) == DUTY_GARRISON && goal != GOAL_FALLEN && sim->stars[engine_star_of(sim, goal)].orbit.beats != 0;
}

static void steer(const Sim *sim, Pilot *pilot, Block *block, Passage *passage) {
    Columns *troops = block->troops;
    bool routed = sim->terrain.wall_count > 0 || sim->terrain.wormhole_count > 0;
    passage->tight_count = 0;
    for (int32_t first = 0, end = 0; first < block->count; first = end) {
        Run run = run_for(sim, troops->goal[first]);
        end = run_end(block, first);
        if (routed && goal_duty(run.goal) != DUTY_GARRISON) {
            steer_run(pilot, &run, troops, first, end, passage);
            continue;
        }
        for (int32_t i = first; i < end; i++) {
            passage->goals[i] = run.now;
        }
        if (carries_garrison(sim, run.goal)) {
            Point carry = sim->engine->terrain_state->carries[engine_star_of(sim, run.goal)];
            for (int32_t i = first; i < end; i++) {
                troops->x[i] += carry.x;
                troops->y[i] += carry.y;
            }
        }
    }
    for (int32_t i = block->count; i % TROOP_LANES; i++) {
        passage->goals[i] = GOAL_FALLEN;
    }
}

static void correct_steps(Sim *sim, Pilot *pilot, int32_t faction, Columns *troops, const Passage *passage) {
    for (int32_t n = 0; n < passage->tight_count; n++) {
        int32_t i = passage->tight[n].troop;
        Stride stride = {passage->tight[n].from, {troops->x[i], troops->y[i]}, goal_point(passage->goals[i]),
                         troops->trait[i], passage->tight[n].mouth};
        bool warped = false;
        Point to = steering_step(pilot->routes, &stride, sim->tick, &warped);
        if (point_equals(to, stride.to)) {
            continue;
        }
        Point step = point_within(to, stride.from, 3 * UNIT / 2) ? point_minus(to, stride.from) : (Point){0, 0};
        troops->x[i] = to.x;
        troops->y[i] = to.y;
        troops->step[i] = (Step){(int8_t)(step.x / STEP_SCALE), (int8_t)(step.y / STEP_SCALE)};
        if (warped) {
            pilot->warps[stride.mouth ^ 1][faction - 1]++;
        }
    }
}

void terrain_fly(Sim *sim, int32_t faction, Block *block, const Goal *lures, int worker) {
    Pilot *pilot = sim->engine->terrain_state->pilots[worker];
    Passage passage;
    steer(sim, pilot, block, &passage);
    sim->engine->kernels->fly(block, &(Course){engine_clock(sim), passage.goals, lures, NULL});
    correct_steps(sim, pilot, faction, block->troops, &passage);
}

void terrain_log_warps(Sim *sim) {
    Pilot **pilots = sim->engine->terrain_state->pilots;
    for (int32_t mouth = 0; mouth < 2 * sim->terrain.wormhole_count; mouth++) {
        Event warp = {.kind = EVENT_WARP, .at = sim->terrain.wormholes[mouth / 2].mouths[mouth % 2], .star = NO_STAR};
        for (int worker = 0; worker < MAX_WORKERS && pilots[worker]; worker++) {
            for (int side = 0; side < MAX_FACTIONS; side++) {
                int32_t *troops = &pilots[worker]->warps[mouth][side];
                warp.count += *troops;
                warp.factions |= (uint8_t)((*troops > 0) << (side + 1));
                *troops = 0;
            }
        }
        if (warp.count > 0) {
            engine_log(sim, warp);
        }
    }
}
