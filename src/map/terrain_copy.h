/* A Terrain that owns its lists, and whether two say the same. */
#pragma once

#include "sim/state.h"

Terrain terrain_copy(const Terrain *terrain);
void terrain_free(Terrain *terrain);

bool terrain_equal(const Terrain *a, const Terrain *b);
bool star_setups_equal(const StarSetup *a, const StarSetup *b, int count);
