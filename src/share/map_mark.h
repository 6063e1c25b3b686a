/* What a win in a player's pack is known by, so that it stays with its map wherever an update puts
 * that. Marks are stored, so how they are made never changes; docs/formats.md lays it out. */
#pragma once

#include "map/map.h"

typedef struct MapMark {
    uint64_t map;          /* its stars and terrain, and the pack's author; 0 for no mark */
    uint32_t title, terms; /* its name and its scenario, which tell two copies in a pack apart */
} MapMark;

MapMark map_mark(const Map *map, const char *author);
