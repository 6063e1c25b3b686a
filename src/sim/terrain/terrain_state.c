#include "sim/terrain/terrain_state.h"

#include <stdlib.h>

#include "sim/engine.h"

static bool in_world(Point at) {
    int32_t edge = (WORLD_LIMIT + 1) * UNIT;
    return at.x >= -edge && at.x <= edge && at.y >= -edge && at.y <= edge;
}

static bool in_range(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

static bool orbit_is_legal(const StarSetup *star) {
    Orbit orbit = star->orbit;
    if (!in_range(orbit.beats, -LONGEST_PERIOD, LONGEST_PERIOD) || !in_world(orbit.centre)) {
        return false;
    }
    int32_t radius = point_distance(star->at, orbit.centre);
    /* Six radii are a little less than the way round, which leaves room for rounding. */
    return orbit.beats == 0 ||
           (in_world((Point){abs(orbit.centre.x) + radius, abs(orbit.centre.y) + radius}) &&
            6 * (int64_t)radius <= (int64_t)abs(orbit.beats) * ORBIT_SPEED_LIMIT * UNIT);
}

static bool wall_is_legal(const Wall *wall) {
    return in_world(wall->ends[0]) && in_world(wall->ends[1]) &&
           (wall->open == 0 || (in_range(wall->open, SHORTEST_OPENING, LONGEST_PERIOD) &&
                                in_range(wall->shut, 1, LONGEST_PERIOD)));
}

static bool nova_is_legal(const Nova *nova) {
    return in_world(nova->at) && nova->radius >= 0 && in_range(nova->every, 1, LONGEST_PERIOD) &&
           in_range(nova->kills, 0, 100);
}

const char *terrain_fault(const SimSetup *setup) {
    const Terrain *terrain = &setup->terrain;
    if (!in_range(terrain->wall_count, 0, MAX_WALLS) ||
        !in_range(terrain->wormhole_count, 0, MAX_WORMHOLES) ||
        !in_range(terrain->nova_count, 0, MAX_NOVAS)) {
        return "a map may have at most 256 walls, 32 wormholes and 64 novas";
    }
    bool legal = terrain->points >= 0;
    for (int32_t i = 0; i < setup->star_count; i++) {
        legal &= orbit_is_legal(&setup->stars[i]);
    }
    for (int32_t i = 0; i < terrain->wall_count; i++) {
        legal &= wall_is_legal(&terrain->walls[i]);
    }
    for (int32_t i = 0; i < terrain->wormhole_count; i++) {
        legal &=
            in_world(terrain->wormholes[i].mouths[0]) && in_world(terrain->wormholes[i].mouths[1]);
    }
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        legal &= nova_is_legal(&terrain->novas[i]);
    }
    return legal ? NULL : "some terrain lies outside the world, or keeps an impossible time";
}

bool terrain_is_used(const SimSetup *setup) {
    const Terrain *terrain = &setup->terrain;
    bool any =
        terrain->wall_count || terrain->wormhole_count || terrain->nova_count || terrain->points;
    for (int32_t i = 0; i < setup->star_count; i++) {
        any |= setup->stars[i].orbit.beats != 0;
    }
    return any;
}

bool terrain_state_create(Sim *sim, const SimSetup *setup) {
    if (!terrain_is_used(setup)) {
        return true;
    }
    TerrainState *state = sim->engine->terrain_state = calloc(1, sizeof *state);
    if (!state) {
        return false;
    }
    const Terrain *terrain = &setup->terrain;
    for (int32_t i = 0; i < terrain->wall_count; i++) {
        state->walls[i] = terrain->walls[i];
    }
    for (int32_t i = 0; i < terrain->wormhole_count; i++) {
        state->wormholes[i] = terrain->wormholes[i];
    }
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        state->novas[i] = terrain->novas[i];
    }
    sim->terrain = *terrain;
    sim->terrain.walls = state->walls;
    sim->terrain.wormholes = state->wormholes;
    sim->terrain.novas = state->novas;
    state->pilots[0] = pilot_create(routes_create(&sim->terrain, sim->stars[0].home));
    return state->pilots[0];
}

bool terrain_state_admit_workers(TerrainState *state, int workers) {
    for (int worker = 1; state && worker < workers; worker++) {
        if (!state->pilots[worker]) {
            state->pilots[worker] = pilot_create(routes_share(pilot_routes(state->pilots[0])));
        }
        if (!state->pilots[worker]) {
            return false;
        }
    }
    return true;
}

void terrain_state_destroy(TerrainState *state) {
    for (int worker = MAX_WORKERS - 1; state && worker >= 0; worker--) {
        pilot_destroy(state->pilots[worker]);
    }
    free(state);
}
