/* How much memory a match takes, which goes by its troops. */
#pragma once

#include "sim/sim.h"

/* What a Sim takes for so many troops. */
int64_t footprint_bytes(int64_t troops);

/* What it may take besides, when they are spread over so many stars. */
int64_t footprint_star_bytes(int32_t stars, int64_t troops);

/* The troops after so many beats, if no star changes and no troop dies. */
int64_t footprint_troops_after(const SimSetup *setup, int32_t beats);

/* The most that there can be within so many beats, however it is played. */
int64_t footprint_most_troops(const SimSetup *setup, int32_t beats);

/* How many troops the next beat will make. */
int64_t footprint_next_troops(const Sim *sim);
