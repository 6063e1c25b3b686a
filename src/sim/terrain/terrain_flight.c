#include "sim/terrain/terrain_flight.h"

#include "sim/terrain/terrain_state.h"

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

static int32_t run_end(const Block *block, int32_t first) {
    const Goal *goals = block->troops->goal;
    Goal goal = goals[first];
    int32_t end = first + 1;
    for (; end + 16 <= block->count; end += 16) {
        unsigned strangers = 0;
        const Goal *sixteen = goals + end;
#pragma GCC unroll 4
        for (int i = 0; i < 16; i++) {
            strangers |= sixteen[i] ^ goal;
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

static void carry_garrison(Columns *troops, const GoalRun *run, Point carry) {
    for (int32_t i = run->first; i < run->end; i++) {
        troops->x[i] += carry.x;
        troops->y[i] += carry.y;
    }
}

static void steer(const Sim *sim, Pilot *pilot, Block *block, SteeredBlock *steered) {
    const TerrainState *state = sim->engine->terrain_state;
    bool routed = sim->terrain.wall_count > 0 || sim->terrain.wormhole_count > 0;
    steered->tight_count = 0;
    for (GoalRun run = {0}; run.end < block->count;) {
        Goal goal = block->troops->goal[run.end];
        run = (GoalRun){run.end, run_end(block, run.end), goal, goal_point(goal)};
        if (goal != GOAL_FALLEN && goal_duty(goal) != DUTY_GATHER) {
            int32_t star = engine_star_of(sim, goal);
            run.straight = goal_make(sim->stars[star].at, goal_duty(goal));
            run.target = state->targets[star];
            if (goal_duty(goal) == DUTY_GARRISON && sim->stars[star].orbit.beats != 0) {
                carry_garrison(block->troops, &run, state->carries[star]);
            }
        }
        if (routed && goal_duty(goal) != DUTY_GARRISON) {
            pilot_steer(pilot, block, &run, steered);
            continue;
        }
        for (int32_t i = run.first; i < run.end; i++) {
            steered->goals[i] = run.straight;
        }
    }
    for (int32_t i = block->count; i % TROOP_LANES; i++) {
        steered->goals[i] = GOAL_FALLEN;
    }
}

static void correct_steps(Sim *sim, int worker, int32_t faction, Columns *troops,
                          const SteeredBlock *steered) {
    TerrainState *state = sim->engine->terrain_state;
    Routes *routes = pilot_routes(state->pilots[worker]);
    for (int32_t n = 0; n < steered->tight_count; n++) {
        int32_t i = steered->tight[n].troop;
        Stride stride = pilot_stride(troops, steered, n);
        bool warped = false;
        Point to = steering_step(routes, &stride, sim->tick, &warped);
        if (point_equals(to, stride.to)) {
            continue;
        }
        Point step = point_within(to, stride.from, 3 * UNIT / 2) ? point_minus(to, stride.from)
                                                                 : (Point){0, 0};
        troops->x[i] = to.x;
        troops->y[i] = to.y;
        troops->step[i] = (Step){(int8_t)(step.x / STEP_SCALE), (int8_t)(step.y / STEP_SCALE)};
        if (warped) {
            state->warps[worker][stride.mouth ^ 1][faction - 1]++;
        }
    }
}

void terrain_fly(Sim *sim, int32_t faction, Block *block, const Goal *lures, int worker) {
    Pilot *pilot = sim->engine->terrain_state->pilots[worker];
    SteeredBlock steered;
    steer(sim, pilot, block, &steered);
    sim->engine->kernels->fly(block, &(Guidance){engine_clock(sim), steered.goals, lures, NULL});
    correct_steps(sim, worker, faction, block->troops, &steered);
}

void terrain_log_warps(Sim *sim) {
    TerrainState *state = sim->engine->terrain_state;
    for (int32_t mouth = 0; mouth < 2 * sim->terrain.wormhole_count; mouth++) {
        Event warp = {.kind = EVENT_WARP,
                      .at = sim->terrain.wormholes[mouth / 2].mouths[mouth % 2],
                      .star = NO_STAR};
        for (int worker = 0; worker < MAX_WORKERS && state->pilots[worker]; worker++) {
            for (int side = 0; side < MAX_FACTIONS; side++) {
                int32_t *troops = &state->warps[worker][mouth][side];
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
