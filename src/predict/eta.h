/* The beats until the middle of a swarm arrives, or NEVER. Its journey tells, unless a gate may
 * hold it, and then a few scouts do. */
#pragma once

#include "predict/journey.h"
#include "sim/scouts.h"

/* For a group in a match. */
int32_t eta_of_group(const Sim *sim, const Group *group);

/* For a garrison that makes a journey to a star. The pilot is NULL where there are no gates. */
int32_t eta_of_garrison(Pilot *pilot, const Journey *journey, const StarSetup *star);
