#include "sim/terrain/terrain_flight.h"

#include "sim/terrain/terrain_state.h"

void terrain_move_stars(Sim *sim) {
    TerrainState *state = sim->engine->terrain_state;
    if (sim->tick >= state->targets_end) {
        state->targets_end = (sim->tick / TICKS_PER_BAR + 1) * TICKS_PER_BAR;
        for (int32_t i = 0; i < sim->star_count; i++) {
            state->targets[i] = steering_target(sim->stars[i].orbit, sim->stars[i].home, sim->tick);
        }
    }
    OrbitTurn turn = {0};
    for (int32_t i = 0, beats = 0; i < sim->star_count; i++) {
        Star *star = &sim->stars[i];
        if (star->orbit.beats == 0) {
            continue;
        }
        if (star->orbit.beats != beats) {
            beats = star->orbit.beats;
            turn = orbit_turn(beats, sim->tick);
        }
        state->places[i][(sim->tick - 1) % MOST_LAG] = star->at;
        star->at = orbit_turned(turn, star->orbit.centre, star->home);
    }
}

void terrain_fly(const Sim *sim, const Run *run, Block *block, Guidance *guidance, int worker) {
    TerrainState *state = sim->engine->terrain_state;
    Pilot *pilot = state->pilots[worker];
    SteeredBlock steered;
    pilot_steer(pilot, block,
                run->star == NO_STAR ? goal_point(run->goal) : state->targets[run->star], &steered);
    guidance->detours = steered.diverted ? steered.detours : NULL;
    sim->engine->kernels->fly(block, guidance);
    guidance->detours = NULL;
    for (const TightTroop *tight = steered.tight; tight < steered.tight + steered.tight_count;
         tight++) {
        if (pilot_correct(pilot, block, &steered, tight, guidance->goal, sim->tick)) {
            state->warps[worker][tight->mouth ^ 1][run->faction - 1]++;
        }
    }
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
