#include "map/terrain_copy.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/terrain/geometry.h"

static void *copy_list(const void *list, int32_t count, size_t size) {
    return count ? memcpy(memory_new((size_t)count, size), list, (size_t)count * size) : NULL;
}

Terrain terrain_copy(const Terrain *terrain) {
    Terrain copy = *terrain;
    copy.walls = copy_list(terrain->walls, terrain->wall_count, sizeof(Wall));
    copy.wormholes = copy_list(terrain->wormholes, terrain->wormhole_count, sizeof(Wormhole));
    copy.novas = copy_list(terrain->novas, terrain->nova_count, sizeof(Nova));
    return copy;
}

void terrain_free(Terrain *terrain) {
    free((void *)terrain->walls);
    free((void *)terrain->wormholes);
    free((void *)terrain->novas);
    *terrain = (Terrain){0};
}

static bool same_ends(const Point *a, const Point *b) {
    return point_equals(a[0], b[0]) && point_equals(a[1], b[1]);
}

bool terrain_equal(const Terrain *a, const Terrain *b) {
    bool same = a->wall_count == b->wall_count && a->wormhole_count == b->wormhole_count &&
                a->nova_count == b->nova_count && a->points == b->points;
    for (int i = 0; same && i < a->wall_count; i++) {
        Wall x = a->walls[i], y = b->walls[i];
        same =
            same_ends(x.ends, y.ends) && x.open == y.open && x.shut == y.shut && x.shift == y.shift;
    }
    for (int i = 0; same && i < a->wormhole_count; i++) {
        same = same_ends(a->wormholes[i].mouths, b->wormholes[i].mouths);
    }
    for (int i = 0; same && i < a->nova_count; i++) {
        Nova x = a->novas[i], y = b->novas[i];
        same = point_equals(x.at, y.at) && x.radius == y.radius && x.every == y.every &&
               x.shift == y.shift && x.kills == y.kills && x.empties == y.empties;
    }
    return same;
}

bool star_setups_equal(const StarSetup *a, const StarSetup *b, int count) {
    bool same = true;
    for (int i = 0; same && i < count; i++) {
        StarSetup x = a[i], y = b[i];
        same = point_equals(x.at, y.at) && x.owner == y.owner && x.level == y.level &&
               x.max_level == y.max_level && x.troops == y.troops && x.crown == y.crown &&
               x.orbit.beats == y.orbit.beats && point_equals(x.orbit.centre, y.orbit.centre);
    }
    return same;
}
