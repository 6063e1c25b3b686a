#include "bots/bot_state.h"

#include <jansson.h>

#include "map/map_json.h"
#include "predict/eta.h"

enum { NEVER_ETA = 1000000 };

static json_t *group_of(const Sim *sim, const TrackedGroup *tracked) {
    const Group *group = &tracked->group;
    bool gathers = group->to.star == NO_STAR;
    const char *duty = group->spends ? "spend" : "guard";
    json_t *point = gathers ? json_pack("[oo]", json_coordinate(group->to.at.x),
                                        json_coordinate(group->to.at.y))
                            : json_null();
    return json_pack("{si si so so so si si ss so si}", "owner", group->owner, "count",
                     group->count, "x", json_coordinate(group->at.x), "y",
                     json_coordinate(group->at.y), "to",
                     gathers ? json_null() : json_integer(group->to.star), "radius",
                     group->radius / UNIT + 1, "id", tracked->id, "duty", gathers ? "gather" : duty,
                     "point", point, "eta", min_i32(eta_of_group(sim, group), NEVER_ETA));
}

static json_t *groups_of(const Sim *sim, const GroupTracker *tracker) {
    json_t *list = json_array();
    for (int i = 0; i < tracker->count; i++) {
        json_append(list, group_of(sim, &tracker->groups[i]));
    }
    return list;
}

static json_t *factions_of(const Sim *sim) {
    int32_t production[FACTION_SLOTS] = {0};
    for (int32_t star = 0; star < sim->star_count; star++) {
        production[sim->stars[star].owner] += sim->stars[star].level * sim->swarm;
    }
    json_t *list = json_array();
    for (int id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &sim->factions[id];
        if (faction->present) {
            json_append(
                list, json_pack("{si sb si si sI sI sI sI sI sI si}", "id", id, "out", faction->out,
                                "stars", faction->stars, "production", production[id], "made",
                                (json_int_t)faction->made, "alive", (json_int_t)faction->alive,
                                "fought", (json_int_t)faction->fought, "spent",
                                (json_int_t)faction->spent, "faded", (json_int_t)faction->faded,
                                "burned", (json_int_t)faction->burned, "points", faction->points));
        }
    }
    return list;
}

static json_t *moved_of(const BotView *view) {
    json_t *list = json_array();
    for (int i = 0; i < view->order_count; i++) {
        json_append(list,
                    view->moved[i] == ORDER_SKIPPED ? json_null() : json_integer(view->moved[i]));
    }
    return list;
}

char *bot_view_line(BotView *view, const Map *map, const Sim *sim, const GroupList *groups,
                    int32_t faction) {
    group_tracker_update(&view->tracker, sim, groups);
    json_t *state = json_pack("{si si si si so so so so}", "beat", sim->tick / TICKS_PER_BEAT,
                              "you", faction, "swarm", sim->swarm, "cost", sim->cost, "stars",
                              json_stars(map, sim->stars), "groups", groups_of(sim, &view->tracker),
                              "factions", factions_of(sim), "moved", moved_of(view));
    return json_line(json_with_terrain(state, map));
}

void bot_view_free(BotView *view) {
    group_tracker_free(&view->tracker);
}
