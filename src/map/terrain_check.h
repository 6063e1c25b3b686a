/* What can be wrong with a layout's pieces, orbits and crowns. Each mistake in the file gives one
 * message, however many copies share it. Private to src/map. */
#pragma once

#include "map/layout.h"

/* Also adds the routes. Without `whole`, the reader left something out. */
void terrain_check(Layout *layout, const Design *design, bool whole, Problems *problems);
