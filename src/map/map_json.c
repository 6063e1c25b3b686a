#include "map/map_json.h"

#include <jansson.h>
#include <math.h>

json_t *json_coordinate(int32_t steps) {
    return steps % UNIT ? json_real(round(steps * 1000.0 / UNIT) / 1000)
                        : json_integer(steps / UNIT);
}

json_t *json_stars(const Map *map, const Star *stars) {
    json_t *list = json_array();
    for (int id = 0; id < map->star_count; id++) {
        const Star *star = &stars[id];
        json_append(list,
                    json_pack("{si so so so si si si si si si s[iii] so}", "id", id, "name",
                              json_label(map->star_names[id]), "x", json_coordinate(star->at.x),
                              "y", json_coordinate(star->at.y), "owner", star->owner, "level",
                              star->level, "max_level", star->max_level, "damage", star->damage,
                              "claimant", star->claimant, "progress", star->progress, "garrison",
                              star->garrison[1], star->garrison[2], star->garrison[3], "rally",
                              star->rally == NO_STAR ? json_null() : json_integer(star->rally)));
    }
    return list;
}
