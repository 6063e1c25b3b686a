#include "bots/bot_state.h"

#include <jansson.h>

#include "map/map_json.h"

static json_t *groups_of(const GroupList *groups) {
    json_t *list = json_array();
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        json_append(
            list,
            json_pack("{si si so so so so}", "owner", group->owner, "count", group->count, "x",
                      json_coordinate(group->at.x), "y", json_coordinate(group->at.y), "to",
                      group->to.star == NO_STAR ? json_null() : json_integer(group->to.star),
                      "radius", json_integer(group->radius / UNIT + 1)));
    }
    return list;
}

char *json_bot_state(const Map *map, const Sim *sim, const GroupList *groups, int32_t faction) {
    return json_line(
        json_with_terrain(json_pack("{si si si si so so}", "beat", sim->tick / TICKS_PER_BEAT,
                                    "you", faction, "swarm", sim->swarm, "cost", sim->cost, "stars",
                                    json_stars(map, sim->stars), "groups", groups_of(groups)),
                          map));
}
