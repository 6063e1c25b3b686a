#include "sim/groups.h"

#include <assert.h>
#include <stdlib.h>

#include "sim/engine.h"

/* A group is the oldest troop that has none yet, with all of its run that have none and are within
 * this of it along each axis. */
enum { GROUP_REACH = 150 * UNIT };

static bool make_room(GroupList *groups) {
    if (groups->count < groups->room) {
        return true;
    }
    int32_t room = 2 * groups->room + 256;
    Group *grown = realloc(groups->groups, (size_t)room * sizeof *grown);
    if (grown) {
        groups->groups = grown;
        groups->room = room;
    }
    return grown;
}

static Group group_from(const Sim *sim, const Run *run, const GroupSum *sum, Age oldest) {
    enum { QUARTER = 1 << QUARTER_SHIFT };
    assert(sum->count > 0);
    Point at = {(int32_t)(sum->x * QUARTER / sum->count) + QUARTER / 2,
                (int32_t)(sum->y * QUARTER / sum->count) + QUARTER / 2};
    Place to = place_point(goal_point(run->goal));
    if (run->star != NO_STAR) {
        to.star = run->star;
        to.at = sim->stars[to.star].at;
    }
    return (Group){
        run->faction, sum->count,
        at,           point_distance(bounds_farthest(sum->bounds, at), (Point){0, 0}) + 1,
        to,           goal_duty(run->goal) == DUTY_SPEND,
        oldest};
}

/* Finds the oldest chosen troop of a run. False if none is left. */
static bool find_seed(const Kernels *kernels, const Run *run, Point *at, Age *age) {
    *age = INT32_MAX;
    for (const Block *block = run->blocks; block < run->blocks + run->block_count; block++) {
        int32_t i =
            block->chosen > 0 && block->oldest < *age ? kernels->find_oldest(block, *age) : -1;
        if (i >= 0) {
            *age = block_age(block, i);
            *at = block_place(block, i);
        }
    }
    return *age < INT32_MAX;
}

static bool add_groups(GroupList *groups, const Sim *sim, const Run *run) {
    const Kernels *kernels = sim->engine->kernels;
    Block *end = run->blocks + run->block_count;
    for (Block *block = run->blocks; block < end; block++) {
        block_sweep(block, kernels);
        block->chosen = block->count;
        block_spell_choice(block);
    }
    Point seed = {0, 0};
    for (Age age = 0; find_seed(kernels, run, &seed, &age);) {
        Bounds reach = bounds_around(seed, GROUP_REACH);
        GroupSum sum = {.bounds = NO_BOUNDS};
        for (Block *block = run->blocks; block < end; block++) {
            if (block->chosen > 0 && bounds_meet(block->bounds, reach)) {
                kernels->gather(block, reach, &sum);
            }
        }
        if (!make_room(groups)) {
            return false;
        }
        groups->groups[groups->count++] = group_from(sim, run, &sum, age);
    }
    return true;
}

/* By Shell's method, since the runs are in no order. */
static void sort_by_age(Group *groups, int32_t count) {
    for (int32_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        for (int32_t i = gap; i < count; i++) {
            Group group = groups[i];
            int32_t place = i;
            for (; place >= gap && groups[place - gap].oldest > group.oldest; place -= gap) {
                groups[place] = groups[place - gap];
            }
            groups[place] = group;
        }
    }
}

bool groups_find(GroupList *groups, const Sim *sim) {
    groups->count = 0;
    bool enough = make_room(groups);
    for (int32_t faction = 1; enough && faction <= MAX_FACTIONS; faction++) {
        const Army *army = &sim->engine->armies[faction];
        int32_t first = groups->count;
        for (int32_t r = 0; enough && r < army->run_count; r++) {
            enough = run_is_garrison(army->runs[r]) || add_groups(groups, sim, army->runs[r]);
        }
        sort_by_age(groups->groups + first, groups->count - first);
    }
    groups->count = enough ? groups->count : 0;
    return enough;
}

void groups_free(GroupList *groups) {
    free(groups->groups);
    *groups = (GroupList){0};
}
