/* A match's own copy of its terrain, with the routes through it. */
#pragma once

#include "base/workers.h"
#include "sim/simd/kernels.h"
#include "sim/state.h"
#include "sim/terrain/pilot.h"

typedef struct TerrainState {
    Wall walls[MAX_WALLS];
    Wormhole wormholes[MAX_WORMHOLES];
    Nova novas[MAX_NOVAS];
    Pilot *pilots[MAX_WORKERS];
    int32_t warps[MAX_WORKERS][2 * MAX_WORMHOLES][MAX_FACTIONS]; /* who came out of each mouth */
    Point places[MAX_STARS][MOST_LAG]; /* where each orbiting star was in the last few ticks */
    Point targets[MAX_STARS];          /* where routes to each star lead */
    int32_t targets_end;               /* the tick at which those run out */
} TerrainState;

/* Why a setup's terrain is out of the rules' ranges, or NULL. Its geometry is the map's to check.
 */
const char *terrain_fault(const SimSetup *setup);

bool terrain_is_used(const SimSetup *setup);

/* Gives a new Sim the terrain of its setup, if it has any. False means too little memory. */
bool terrain_state_create(Sim *sim, const SimSetup *setup);
void terrain_state_destroy(TerrainState *state);

/* False means too little memory. */
bool terrain_state_admit_workers(TerrainState *state, int workers);
