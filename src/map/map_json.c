#include "map/map_json.h"

#include <jansson.h>
#include <math.h>

#include "base/memory.h"

json_t *json_coordinate(int32_t steps) {
    return steps % UNIT ? json_real(round(steps * 1000.0 / UNIT) / 1000)
                        : json_integer(steps / UNIT);
}

static json_t *orbit_of(Orbit orbit) {
    return orbit.beats == 0
               ? json_null()
               : json_pack("{si so so}", "beats", orbit.beats, "x", json_coordinate(orbit.centre.x),
                           "y", json_coordinate(orbit.centre.y));
}

json_t *json_stars(const Map *map, const Star *stars) {
    json_t *list = json_array();
    for (int id = 0; id < map->star_count; id++) {
        const Star *star = &stars[id];
        json_append(list,
                    json_pack("{si so so so si si si si si si s[iii] so so sb}", "id", id, "name",
                              json_label(map->star_names[id]), "x", json_coordinate(star->at.x),
                              "y", json_coordinate(star->at.y), "owner", star->owner, "level",
                              star->level, "max_level", star->max_level, "damage", star->damage,
                              "claimant", star->claimant, "progress", star->progress, "garrison",
                              star->garrison[1], star->garrison[2], star->garrison[3], "rally",
                              star->rally == NO_STAR ? json_null() : json_integer(star->rally),
                              "orbit", orbit_of(star->orbit), "crown", star->crown));
    }
    return list;
}

static json_t *extend(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) != 0) {
        memory_exhausted();
    }
    return object;
}

static json_t *ends_of(const char *name, const Point *ends) {
    return json_pack("{so so so so so}", "name", json_label(name), "x1", json_coordinate(ends[0].x),
                     "y1", json_coordinate(ends[0].y), "x2", json_coordinate(ends[1].x), "y2",
                     json_coordinate(ends[1].y));
}

static json_t *wall_of(const char *name, const Wall *wall) {
    return extend(ends_of(name, wall->ends), json_pack("{si si si}", "open", wall->open, "shut",
                                                       wall->shut, "shift", wall->shift));
}

static json_t *nova_of(const char *name, const Nova *nova) {
    return json_pack("{so so so so si si si sb}", "name", json_label(name), "x",
                     json_coordinate(nova->at.x), "y", json_coordinate(nova->at.y), "radius",
                     json_coordinate(nova->radius), "every", nova->every, "shift", nova->shift,
                     "kills", nova->kills, "empties", nova->empties);
}

json_t *json_with_terrain(json_t *object, const Map *map) {
    Terrain terrain = map ? map->terrain : (Terrain){0};
    json_t *walls = json_array(), *wormholes = json_array(), *novas = json_array();
    int named = 0;
    for (int i = 0; i < terrain.wall_count; i++) {
        json_append(walls, wall_of(map->piece_names[named++], &terrain.walls[i]));
    }
    for (int i = 0; i < terrain.wormhole_count; i++) {
        json_append(wormholes, ends_of(map->piece_names[named++], terrain.wormholes[i].mouths));
    }
    for (int i = 0; i < terrain.nova_count; i++) {
        json_append(novas, nova_of(map->piece_names[named++], &terrain.novas[i]));
    }
    return extend(object, json_pack("{so so so si}", "walls", walls, "wormholes", wormholes,
                                    "novas", novas, "points", terrain.points));
}
