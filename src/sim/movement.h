/* The move phase: every troop's flight for one tick. */
#pragma once

#include "sim/engine.h"

/* Leaves each block with its arrivals picked, and its tiles marked if the collision pass wants. */
void movement_run(Sim *sim);
