#include "ai/approach.h"

#include "base/memory.h"

enum { MOST_READ = 64 }; /* bounds a turn's work, however many points an enemy sends troops to */

int32_t approach_target(const Sim *sim, const Group *group) {
    int32_t nearest = NO_STAR;
    int64_t least = (int64_t)APPROACH_RADIUS * UNIT * APPROACH_RADIUS * UNIT;
    for (int32_t star = 0; star < sim->star_count && group->to.star == NO_STAR; star++) {
        int64_t distance = point_distance_squared(group->to.at, sim->stars[star].at);
        if (distance < least && sim->stars[star].owner != group->owner) {
            nearest = star;
            least = distance;
        }
    }
    return nearest;
}

GroupList approach_read(const Sim *sim, const GroupList *groups) {
    GroupList copy = {memory_new(groups->count + 1, sizeof(Group)), groups->count, groups->count};
    for (int32_t i = 0, read = 0; i < groups->count; i++) {
        Group group = groups->groups[i];
        if (group.to.star == NO_STAR && group.count >= sim->cost / 20 && read++ < MOST_READ) {
            int32_t star = approach_target(sim, &group);
            group.to = star == NO_STAR ? group.to : (Place){star, sim->stars[star].at};
            group.spends = star != NO_STAR;
        }
        copy.groups[i] = group;
    }
    return copy;
}
