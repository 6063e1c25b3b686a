/* Gives groups ids that last. The Sim knows only troops, so each beat's groups are matched with the
 * last beat's, as an onlooker would: by owner, destination, place and size. */
#pragma once

#include "sim/groups.h"

typedef struct TrackedGroup {
    Group group;
    int32_t id; /* from 1, and never used again */
} TrackedGroup;

/* Start from zero. */
typedef struct GroupTracker {
    TrackedGroup *groups; /* in the order of the last list */
    int32_t count;
    int32_t tick; /* of that list */
    int32_t last_id;
} GroupTracker;

void group_tracker_update(GroupTracker *tracker, const Sim *sim, const GroupList *groups);
void group_tracker_free(GroupTracker *tracker);

/* Makes an order take the group of that id, wherever it has flown since. Returns why it cannot, or
 * NULL. */
const char *group_tracker_select(const GroupTracker *tracker, const Sim *sim, int32_t id,
                                 Order *order);
