/* What can be wrong with a layout's stars: their spacing, their troops and their factions. Private
 * to src/map. */
#pragma once

#include "map/layout.h"

/* Without `whole`, the reader left something out, so nothing is said of what is missing. */
void star_check(const Layout *layout, const Design *design, bool whole, Problems *problems);
