/* Terrain for a random map. Private to this folder. */
#pragma once

#include "map/design.h"

/* Adds two kinds, or three to a large map, all under the design's symmetry so that the seats stay
 * alike. The design must have no problems, and gains none. */
void generate_terrain(Design *design, Random *random);
