/* Ways that look open and never are. Troops plan as if every gate were open, so gates that are
 * never open together, or one that is too long to cross in time, hold them for ever. Scouts are
 * flown between the stars on either side of each gate. Private to src/map. */
#pragma once

#include "map/layout.h"

/* Warns of each gate that traps them. The layout has its routes and a pilot. */
void gate_check(const Layout *layout, const Design *design, Problems *problems);
