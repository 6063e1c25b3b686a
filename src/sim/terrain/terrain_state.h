/* A match's own copy of its terrain, with the routes through it. */
#pragma once

#include "sim/state.h"
#include "sim/terrain/routes.h"

typedef struct TerrainState {
    Wall walls[MAX_WALLS];
    Wormhole wormholes[MAX_WORMHOLES];
    Nova novas[MAX_NOVAS];
    Routes *routes;
} TerrainState;

/* Why a setup's terrain is out of the rules' ranges, or NULL. Its geometry is the map's to check.
 */
const char *terrain_fault(const SimSetup *setup);

bool terrain_is_used(const SimSetup *setup);

/* Gives a new Sim the terrain of its setup, if it has any. False means too little memory. */
bool terrain_state_create(Sim *sim, const SimSetup *setup);
void terrain_state_destroy(TerrainState *state);
