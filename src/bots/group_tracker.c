#include "bots/group_tracker.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/terrain/beeline.h"

enum { DRIFT = 100 }; /* units by which a group's middle may shift as it gains and loses troops */

/* A group of the new list, for sorting by size. */
typedef struct Newcomer {
    int32_t count, index;
} Newcomer;

/* Equal for groups of one owner with one destination. */
static int64_t destination_of(const Group *group) {
    Point at = group->to.star == NO_STAR ? group->to.at : (Point){group->to.star, INT32_MIN};
    return ((int64_t)at.x * FACTION_SLOTS + group->owner) * (1LL << 32) + (uint32_t)at.y;
}

static int by_destination(const void *a, const void *b) {
    const TrackedGroup *first = a, *second = b;
    int64_t one = destination_of(&first->group), other = destination_of(&second->group);
    return one != other ? (one > other) - (one < other) : first->id - second->id;
}

static int largest_first(const void *a, const void *b) {
    const Newcomer *first = a, *second = b;
    return first->count != second->count ? second->count - first->count
                                         : first->index - second->index;
}

/* How many of the sorted groups have a destination below this one. */
static int32_t count_below(const GroupTracker *tracker, int64_t destination) {
    int32_t low = 0, high = tracker->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (destination_of(&tracker->groups[middle].group) < destination) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Takes the id of the old group from `first` to before `end` that is most like `group`; or 0. */
static int32_t inherit(GroupTracker *old, int32_t first, int32_t end, const Sim *sim,
                       const Group *group) {
    TrackedGroup *best = NULL;
    int64_t least = INT64_MAX;
    for (TrackedGroup *other = old->groups + first; other < old->groups + end; other++) {
        if (other->id == 0 || other->group.owner != group->owner) {
            continue;
        }
        int32_t units = beeline(&sim->terrain, other->group.at, group->at) / UNIT;
        int64_t unlike = units + (int64_t)DRIFT * abs(other->group.count - group->count) /
                                     max_i32(other->group.count, group->count);
        if (units <= sim->tick - old->tick + DRIFT && unlike < least) {
            best = other;
            least = unlike;
        }
    }
    if (!best) {
        return 0;
    }
    int32_t id = best->id;
    best->id = 0;
    return id;
}

/* Those that kept their destination are matched first, and then those that may have been turned. */
static void match_groups(GroupTracker *old, const Sim *sim, TrackedGroup *groups, int32_t count) {
    Newcomer *queue = memory_new(count + 1, sizeof *queue);
    for (int32_t i = 0; i < count; i++) {
        queue[i] = (Newcomer){groups[i].group.count, i};
    }
    qsort(queue, (size_t)count, sizeof *queue, largest_first);
    qsort(old->groups, (size_t)old->count, sizeof *old->groups, by_destination);
    for (int32_t i = 0; i < count; i++) {
        TrackedGroup *next = &groups[queue[i].index];
        int64_t destination = destination_of(&next->group);
        next->id = inherit(old, count_below(old, destination), count_below(old, destination + 1),
                           sim, &next->group);
    }
    int32_t left = 0;
    for (int32_t i = 0; i < old->count; i++) {
        old->groups[left] = old->groups[i];
        left += old->groups[left].id != 0;
    }
    for (int32_t i = 0; i < count; i++) {
        TrackedGroup *next = &groups[queue[i].index];
        next->id = next->id ? next->id : inherit(old, 0, left, sim, &next->group);
    }
    free(queue);
}

void group_tracker_update(GroupTracker *tracker, const Sim *sim, const GroupList *groups) {
    TrackedGroup *now = memory_new(groups->count + 1, sizeof *now);
    for (int32_t i = 0; i < groups->count; i++) {
        now[i].group = groups->groups[i];
    }
    if (tracker->count > 0) {
        match_groups(tracker, sim, now, groups->count);
    }
    for (int32_t i = 0; i < groups->count; i++) {
        now[i].id = now[i].id ? now[i].id : ++tracker->last_id;
    }
    free(tracker->groups);
    *tracker = (GroupTracker){now, groups->count, sim->tick, tracker->last_id};
}

void group_tracker_free(GroupTracker *tracker) {
    free(tracker->groups);
    *tracker = (GroupTracker){0};
}

const char *group_tracker_select(const GroupTracker *tracker, const Sim *sim, int32_t id,
                                 Order *order) {
    for (int32_t i = 0; i < tracker->count; i++) {
        const Group *group = &tracker->groups[i].group;
        if (tracker->groups[i].id == id && group->owner == order->faction) {
            order->centre = group->at;
            order->radius =
                group->radius + min_i32(sim->tick - tracker->tick, 2 * WORLD_LIMIT) * UNIT;
            order->bound = group->to;
            return NULL;
        }
    }
    return "\"group\" must be the id of one of your groups in the last state";
}
