/* The move phase: every troop's flight for one tick. */
#pragma once

#include "sim/engine.h"

/* Leaves each run with its arrivals counted, and chosen in its blocks. */
void movement_run(Sim *sim);
