/* Sorting a large swarm by place, when only a part of it is near an enemy. Its blocks then have
 * small bounds, and the collision pass reads few of them. It changes no result. */
#pragma once

#include "sim/engine.h"

/* Sorts some of the swarms that would gain. It comes just before their flight. */
void sorting_run(const Sim *sim);
