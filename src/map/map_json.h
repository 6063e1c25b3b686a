/* The parts of a map as Jansson values, for reports to embed. */
#pragma once

#include "base/json.h"
#include "map/map.h"

/* In units, from steps of 1/UNIT. */
struct json_t *json_coordinate(int32_t steps);

/* The stars of a map, as they stand in some match. */
struct json_t *json_stars(const Map *map, const Star *stars);

/* Adds `walls`, `wormholes`, `novas` and `points` to an object, and returns it. With a NULL map the
 * lists are empty. */
struct json_t *json_with_terrain(struct json_t *object, const Map *map);
