/* A match's own copy of its terrain, with the routes through it. */
#pragma once

#include "base/workers.h"
#include "sim/state.h"
#include "sim/terrain/pilot.h"

typedef struct TerrainState {
    Wall walls[MAX_WALLS];
    Wormhole wormholes[MAX_WORMHOLES];
    Nova novas[MAX_NOVAS];
    Pilot *pilots[MAX_WORKERS];
    int32_t warps[MAX_WORKERS][2 * MAX_WORMHOLES][MAX_FACTIONS]; /* who came out of each mouth */
    /* For each star in this tick: how far it moved, and where routes to it lead. */
    Point carries[MAX_STARS], targets[MAX_STARS];
    int32_t firing; /* the nova at work */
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
