#include "command/selection.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "predict/group_place.h"

static const float FOLLOW_SLACK = 30; /* units by which veering can take a group off its way */

void selection_free(Selection *selection) {
    free(selection->groups);
    *selection = (Selection){0};
}

void selection_clear(Selection *selection) {
    memset(selection->stars, 0, sizeof selection->stars);
    selection->all = false;
    selection->group_count = 0;
}

static int size_of(const Selection *selection, const Sim *sim) {
    int size = selection->group_count;
    for (int32_t i = 0; i < sim->star_count; i++) {
        size += selection->stars[i];
    }
    return size;
}

bool selection_empty(const Selection *selection, const Sim *sim) {
    return size_of(selection, sim) == 0;
}

int32_t selection_troops(const Selection *selection, const Sim *sim) {
    int32_t troops = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        troops += selection->stars[i] ? sim->stars[i].garrison[selection->faction] : 0;
    }
    for (int i = 0; i < selection->group_count; i++) {
        troops += selection->groups[i].count;
    }
    return troops;
}

bool selection_allows(const Selection *selection, const Star *star) {
    return star->owner == selection->faction || star->garrison[selection->faction] > 0;
}

void stars_keep_all(bool stars[MAX_STARS], const Sim *sim, int32_t faction) {
    bool built[MAX_STARS] = {false}, all = true;
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
        if (event->kind == EVENT_BUILD && event->faction == faction) {
            built[event->star] = true;
        }
    }
    for (int32_t i = 0; i < sim->star_count; i++) {
        all &= stars[i] || built[i] || sim->stars[i].owner != faction;
    }
    for (int32_t i = 0; i < sim->star_count && all; i++) {
        stars[i] |= built[i];
    }
}

void selection_prune(Selection *selection, const Sim *sim) {
    if (selection->all) {
        stars_keep_all(selection->stars, sim, selection->faction);
    }
    for (int32_t i = 0; i < sim->star_count; i++) {
        selection->stars[i] = selection->stars[i] && selection_allows(selection, &sim->stars[i]);
    }
}

Vec selection_group_place(const Selection *selection, const Group *group, float tick) {
    return vec_from_point(group_place_after(group, tick - (float)selection->tick));
}

static bool bound_alike(const Group *a, const Group *b) {
    return a->owner == b->owner && a->spends == b->spends && a->to.at.x == b->to.at.x &&
           a->to.at.y == b->to.at.y && a->to.star == b->to.star;
}

static void append(Selection *selection, Group group) {
    selection->groups = memory_reserve(selection->groups, &selection->group_capacity,
                                       selection->group_count + 1, sizeof group);
    selection->groups[selection->group_count++] = group;
}

/* The nearest group that `old` may have become and that has troops not yet `taken`, or -1. */
static int successor(const GroupList *groups, const int32_t *taken, const Group *old,
                     Vec expected) {
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        if (!bound_alike(group, old) || taken[i] == group->count) {
            continue;
        }
        float distance = vec_distance(vec_from_point(group->at), expected);
        float reach = (float)max_i32(group->radius, old->radius) / UNIT + FOLLOW_SLACK;
        if (distance <= reach && distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* Counts are handed on and never grow, so a selection cannot spread along a stream of troops. */
void selection_follow(Selection *selection, const Sim *sim, const GroupList *groups) {
    int32_t *taken = memory_new((size_t)groups->count + 1, sizeof *taken);
    for (int i = 0; i < selection->group_count; i++) {
        const Group *old = &selection->groups[i];
        Vec expected = selection_group_place(selection, old, (float)sim->tick);
        bool arrived = old->to.star != NO_STAR && sim->tick != selection->tick &&
                       vec_distance(expected, vec_from_point(old->to.at)) < SPEND_RADIUS;
        for (int32_t left = arrived ? 0 : old->count; left > 0;) {
            int next = successor(groups, taken, old, expected);
            if (next < 0) {
                break;
            }
            int32_t share = min_i32(left, groups->groups[next].count - taken[next]);
            taken[next] += share;
            left -= share;
        }
    }
    selection->group_count = 0;
    selection->tick = sim->tick;
    for (int i = 0; i < groups->count; i++) {
        if (taken[i] > 0) {
            append(selection, groups->groups[i]);
            selection->groups[selection->group_count - 1].count = taken[i];
        }
    }
    free(taken);
}

/* The selection has just followed the survey that `group` is from. */
static void add_group(Selection *selection, const Group *group) {
    if (group->owner != selection->faction) {
        return;
    }
    for (int i = 0; i < selection->group_count; i++) {
        Group *known = &selection->groups[i];
        if (bound_alike(known, group) && point_distance_squared(known->at, group->at) == 0) {
            *known = *group;
            return;
        }
    }
    append(selection, *group);
}

void selection_add_box(Selection *selection, const Sim *sim, const GroupList *groups, Box box) {
    selection_follow(selection, sim, groups);
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        selection->stars[i] |=
            selection_allows(selection, star) &&
            box_contains(box_inset(box, -SPEND_RADIUS), vec_from_point(star->at));
    }
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        float core = float_min((float)group->radius / UNIT / 3, SPEND_RADIUS);
        if (box_contains(box_inset(box, -core), vec_from_point(group->at))) {
            add_group(selection, group);
        }
    }
}

bool selection_add_group_at(Selection *selection, const Sim *sim, const GroupList *groups, Vec at,
                            float slack) {
    selection_follow(selection, sim, groups);
    const Group *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        float distance = vec_distance(vec_from_point(group->at), at);
        if (group->owner == selection->faction && distance < least &&
            distance <= (float)group->radius / UNIT + slack) {
            least = distance;
            best = group;
        }
    }
    if (best) {
        add_group(selection, best);
    }
    return best != NULL;
}

static void add_groups(Selection *selection, const GroupList *groups, bool bound_for_stars) {
    for (int i = 0; i < groups->count; i++) {
        if ((groups->groups[i].to.star != NO_STAR) == bound_for_stars) {
            add_group(selection, &groups->groups[i]);
        }
    }
}

void selection_add_all(Selection *selection, const Sim *sim, const GroupList *groups) {
    selection_follow(selection, sim, groups);
    int before = size_of(selection, sim);
    selection->all = true;
    for (int32_t i = 0; i < sim->star_count; i++) {
        selection->stars[i] = selection_allows(selection, &sim->stars[i]);
    }
    add_groups(selection, groups, false);
    if (size_of(selection, sim) == before) {
        add_groups(selection, groups, true);
    }
}
