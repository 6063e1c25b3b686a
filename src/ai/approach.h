/* Swarms that are bound for a point beside a star, and may turn in on it at the last moment. */
#pragma once

#include "sim/groups.h"

enum { APPROACH_RADIUS = 200 }; /* units: a point this near a star is as good as the star */

/* The star, not its owner's, beside the point that a group is bound for; or NO_STAR. */
int32_t approach_target(const Sim *sim, const Group *group);

/* A copy of the groups in which those are attacks on their stars. Free its `groups`. */
GroupList approach_read(const Sim *sim, const GroupList *groups);
