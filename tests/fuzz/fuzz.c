#include "fuzz.h"

#include <xxhash.h>

#include "map/map.h"
#include "replay/chunk_file.h"

void fuzz_reseal(uint8_t *data, size_t size) {
    Reader reader = reader_of(data, size);
    if (!reader_take(&reader, CHUNK_PREAMBLE_SIZE)) {
        return;
    }
    for (uint64_t sum = XXH64(data, CHUNK_PREAMBLE_SIZE, 0);;) {
        uint8_t *chunk = data + size - reader.left;
        uint8_t kind = reader_u8(&reader);
        size_t length = reader_block(&reader).left;
        if (!reader_take(&reader, CHUNK_SUM_SIZE)) {
            return;
        }
        if (kind == 'R') {
            fuzz_reseal(chunk + CHUNK_HEAD_SIZE, length);
        }
        sum = XXH64(chunk, CHUNK_HEAD_SIZE + length, sum);
        for (size_t i = 0; i < CHUNK_SUM_SIZE; i++) {
            chunk[CHUNK_HEAD_SIZE + length + i] = (uint8_t)(sum >> 8 * i);
        }
    }
}

bool fuzz_is_small(const Map *map, int32_t swarm) {
    int64_t troops = 0;
    for (int i = 0; i < map->star_count; i++) {
        troops += map->stars[i].troops + 2 * map->stars[i].level;
    }
    return troops * swarm < 5000;
}

Sim *fuzz_sim(void) {
    static const StarSetup stars[] = {
        {{0, 300 * UNIT}, 1, 1, 2, 230},          {{-260 * UNIT, -150 * UNIT}, 2, 2, 2, 60},
        {{260 * UNIT, -150 * UNIT}, 3, 1, 4, 20}, {{0, 0}, 0, 0, 3, 0},
        {{0, -400 * UNIT}, 0, 0, 1, 0},           {{0, 600 * UNIT}, 1, 1, 1, 40},
        {{400 * UNIT, 300 * UNIT}, 0, 0, 2, 0}};
    Sim *sim = sim_create(&(SimSetup){stars, sizeof stars / sizeof stars[0], 1, 1});
    order_give(sim, &(Order){.faction = 2, .star = 1, .to = place_star(0), .count = 50});
    order_give(sim, &(Order){.faction = 1, .star = 0, .to = place_star(3), .count = 30});
    return sim;
}
