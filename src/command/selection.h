/* The troops that a player has picked: whole garrisons, by their star, and groups outside them. A
 * group has no lasting identity in the simulation, so it is followed from one survey to the next by
 * where it should have got to. */
#pragma once

#include "render/camera.h"
#include "sim/groups.h"

/* Start from `Selection selection = {.faction = F}`. */
typedef struct Selection {
    int32_t faction;
    bool stars[MAX_STARS];
    bool all;      /* they were chosen by selecting all */
    Group *groups; /* each `count` is the number of its troops that are selected */
    int group_count, group_capacity;
    int32_t tick; /* when the groups were where they say */
} Selection;

void selection_free(Selection *selection);

/* Lets go of everything. */
void selection_clear(Selection *selection);

/* Whether it has no star and no group; and how many troops it has. */
bool selection_empty(const Selection *selection, const Sim *sim);
int32_t selection_troops(const Selection *selection, const Sim *sim);

/* Whether the faction owns this star or has a garrison there. */
bool selection_allows(const Selection *selection, const Star *star);

/* Lets go of stars that it no longer allows. If it was made by selecting all, it takes in those
 * that the faction built in the last tick. */
void selection_prune(Selection *selection, const Sim *sim);

/* If a set held all the faction's stars before the last tick, adds those that it built in that. */
void stars_keep_all(bool stars[MAX_STARS], const Sim *sim, int32_t faction);

/* The rest take a survey of the Sim as it is now. */

/* Finds the selected groups again. Those that have arrived or fallen are let go. */
void selection_follow(Selection *selection, const Sim *sim, const GroupList *groups);

/* Adds every star and group whose middle is inside a box in the world. */
void selection_add_box(Selection *selection, const Sim *sim, const GroupList *groups, Box box);

/* Adds the nearest group within `slack` units of a place in the world. False if there is none. */
bool selection_add_group_at(Selection *selection, const Sim *sim, const GroupList *groups, Vec at,
                            float slack);

/* Adds every garrison, and troops sent to a point. If it had those, it adds the rest in flight. */
void selection_add_all(Selection *selection, const Sim *sim, const GroupList *groups);

/* Where a selected group is in the world at `tick`, which may lie between two. */
Vec selection_group_place(const Selection *selection, const Group *group, float tick);
