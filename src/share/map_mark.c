#include "share/map_mark.h"

#include <string.h>
#include <xxhash.h>

#include "base/bytes.h"
#include "base/memory.h"

enum { SEED_STAR, SEED_WALL, SEED_WORMHOLE, SEED_NOVA, SEED_POINTS };

static uint64_t hash_numbers(uint64_t seed, const int32_t *numbers, int count) {
    Bytes bytes = {0};
    for (int i = 0; i < count; i++) {
        bytes_put_i32(&bytes, numbers[i]);
    }
    uint64_t hash = XXH64(bytes.data, bytes.size, seed);
    bytes_free(&bytes);
    return hash;
}

#define HASH(seed, ...)                                                                            \
    hash_numbers(seed, (int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

static uint64_t hash_text(uint64_t seed, const char *text) {
    return XXH64(text, strlen(text), seed);
}

/* A sum, so that the order of a file's sections makes no difference. */
static uint64_t hash_sky(const Map *map) {
    const Terrain *terrain = &map->terrain;
    uint64_t sum = HASH(SEED_POINTS, terrain->points);
    for (int i = 0; i < map->star_count; i++) {
        const StarSetup *star = &map->stars[i];
        Point centre = star->orbit.beats ? star->orbit.centre : (Point){0};
        sum += HASH(SEED_STAR, star->at.x, star->at.y, star->owner, star->level, star->max_level,
                    star->troops, star->orbit.beats, centre.x, centre.y, star->crown);
    }
    for (int i = 0; i < terrain->wall_count; i++) {
        const Wall *wall = &terrain->walls[i];
        sum += HASH(SEED_WALL, wall->ends[0].x, wall->ends[0].y, wall->ends[1].x, wall->ends[1].y,
                    wall->open, wall->shut, wall->shift);
    }
    for (int i = 0; i < terrain->wormhole_count; i++) {
        const Point *mouths = terrain->wormholes[i].mouths;
        sum += HASH(SEED_WORMHOLE, mouths[0].x, mouths[0].y, mouths[1].x, mouths[1].y);
    }
    for (int i = 0; i < terrain->nova_count; i++) {
        const Nova *nova = &terrain->novas[i];
        sum += HASH(SEED_NOVA, nova->at.x, nova->at.y, nova->radius, nova->every, nova->shift,
                    nova->kills, nova->empties);
    }
    return sum;
}

MapMark map_mark(const Map *map, const char *author) {
    const Scenario *scenario = &map->scenario;
    uint64_t terms = HASH(0, scenario->seat, scenario->swarm);
    for (int i = 0; i < COUNT_OF(scenario->rivals); i++) {
        terms = hash_text(terms, scenario->rivals[i]);
    }
    return (MapMark){hash_text(hash_sky(map), author), (uint32_t)hash_text(0, map->name),
                     (uint32_t)terms};
}
