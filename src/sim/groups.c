#include "sim/groups.h"

#include <stdlib.h>
#include <string.h>

#include "sim/engine.h"

enum { BUCKETS = 1024 };

typedef struct Tally {
    GroupSum sum;
    int32_t owner;
    int32_t next; /* in its bucket, plus one */
} Tally;

typedef struct GroupScratch {
    Tally *tallies;
    int32_t capacity;
    int32_t buckets[BUCKETS];
} GroupScratch;

static bool make_room(GroupList *groups) {
    GroupScratch *scratch = groups->scratch;
    if (groups->count < scratch->capacity) {
        return true;
    }
    size_t capacity = (size_t)scratch->capacity * 2 + 256;
    Tally *tallies = realloc(scratch->tallies, capacity * sizeof *tallies);
    scratch->tallies = tallies ? tallies : scratch->tallies;
    Group *grown = tallies ? realloc(groups->groups, capacity * sizeof *grown) : NULL;
    if (!grown) {
        return false;
    }
    groups->groups = grown;
    scratch->capacity = (int32_t)capacity;
    return true;
}

static bool add_group(GroupList *groups, int32_t owner, GroupSum sum) {
    if (sum.count == 0) {
        return true;
    }
    GroupScratch *scratch = groups->scratch;
    int32_t *bucket = &scratch->buckets[(sum.goal * 0x9E3779B1U >> 16) % BUCKETS];
    for (int32_t link = *bucket; link; link = scratch->tallies[link - 1].next) {
        Tally *tally = &scratch->tallies[link - 1];
        if (tally->owner == owner && group_sum_admits(&tally->sum, sum.goal, sum.first)) {
            group_sum_join(&tally->sum, sum);
            return true;
        }
    }
    if (!make_room(groups)) {
        return false;
    }
    scratch->tallies[groups->count++] = (Tally){sum, owner, *bucket};
    *bucket = groups->count;
    return true;
}

/* Troops that follow each other in age mostly fly together, so they are first summed in flocks, and
 * only whole flocks are sorted into groups. */
static bool survey_faction(GroupList *groups, const Engine *engine, int32_t faction) {
    const Army *army = &engine->armies[faction];
    GroupSum sum = {0};
    for (int32_t b = 0; b < army->block_count; b++) {
        const Block *block = &army->blocks[b];
        for (int32_t i = 0; (i = engine->kernels->gather(block, i, &sum)) < block->count;) {
            if (!add_group(groups, faction, sum)) {
                return false;
            }
            Point at = {block->troops->x[i], block->troops->y[i]};
            sum = (GroupSum){.goal = block->troops->goal[i], .first = at, .least = at, .most = at};
        }
    }
    return add_group(groups, faction, sum);
}

static Group group_from(const Sim *sim, const Tally *tally) {
    const GroupSum *sum = &tally->sum;
    Point at = {(int32_t)(sum->sum_x / sum->count), (int32_t)(sum->sum_y / sum->count)};
    Point farthest = {max_i32(at.x - sum->least.x, sum->most.x - at.x),
                      max_i32(at.y - sum->least.y, sum->most.y - at.y)};
    Place to = place_point(goal_point(sum->goal));
    if (goal_duty(sum->goal) != DUTY_GATHER) {
        to.star = engine_star_of(sim, sum->goal);
        to.at = sim->stars[to.star].at;
    }
    return (Group){tally->owner, sum->count,
                   at,           point_distance(farthest, (Point){0, 0}) + 1,
                   to,           goal_duty(sum->goal) == DUTY_SPEND};
}

bool groups_find(GroupList *groups, const Sim *sim) {
    groups->count = 0;
    if (!groups->scratch) {
        groups->scratch = calloc(1, sizeof *groups->scratch);
    }
    if (!groups->scratch || !make_room(groups)) {
        return false;
    }
    memset(groups->scratch->buckets, 0, sizeof groups->scratch->buckets);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (!survey_faction(groups, sim->engine, faction)) {
            groups->count = 0;
            return false;
        }
    }
    for (int32_t i = 0; i < groups->count; i++) {
        groups->groups[i] = group_from(sim, &groups->scratch->tallies[i]);
    }
    return true;
}

void groups_free(GroupList *groups) {
    if (groups->scratch) {
        free(groups->scratch->tallies);
    }
    free(groups->scratch);
    free(groups->groups);
    *groups = (GroupList){0};
}
