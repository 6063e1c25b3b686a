/* What the terrain at a place does, in a line, with its timetable. */
#pragma once

#include "sim/sim.h"
#include "ui/format.h"

/* For whatever is within `reach` of `at`, or "". A nova answers for all of its circle only if the
 * place is `asked` about. */
ShortText terrain_words(const Sim *sim, Point at, int32_t reach, bool asked);
