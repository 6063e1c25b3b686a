/* The copies that a design's symmetry makes of its stars and its terrain. Private to src/map. */
#pragma once

#include "map/layout.h"

/* Adds the stars, and to `problems`, unless that is NULL, what is wrong among the copies of each.
 * False if one is left out, or has no clear owner. */
bool layout_place_stars(Layout *layout, const Design *design, Problems *problems);

/* Adds the pieces and the Terrain. */
void layout_place_terrain(Layout *layout, const Design *design);
