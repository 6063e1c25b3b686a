/* The collision pass's work on each troop and each tile. */
#include "compat/sim/avx2.h"

#ifdef __x86_64__
#include <string.h>

/* The least low byte and the least high byte of sixteen lanes, as one lane. */
HELPER unsigned least_bytes(Vector lanes) {
    __m128i least = _mm_min_epu8(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    least = _mm_min_epu8(least, _mm_srli_si128(least, 8));
    least = _mm_min_epu8(least, _mm_srli_si128(least, 4));
    return (unsigned)_mm_cvtsi128_si32(_mm_min_epu8(least, _mm_srli_si128(least, 2)));
}

/* Four tiles to a load, and four loads before any store: the stores then never hold one up. */
HELPER void mark_tiles(const uint16_t *tiles, uint8_t *marks) {
    uint64_t words[4];
#pragma GCC unroll 4
    for (int word = 0; word < 4; word++) {
        memcpy(&words[word], tiles + 4 * word, sizeof *words);
    }
#pragma GCC unroll 16
    for (int lane = 0; lane < 16; lane++) {
        marks[(uint16_t)(words[lane / 4] >> lane % 4 * 16)] = 1;
    }
}

KERNEL void avx2_mark(Block *block, uint8_t *marks, Point drift) {
    Columns *troops = block->troops;
    const Columns *ahead = block->ahead;
    bool any_fallen = block->fallen > 0;
    /* The fallen, and the lanes past the last troop, mark a living troop's tile over again. */
    int32_t first = block_first_alive(block);
    Point standin = {troops->x[first], troops->y[first]};
    Vector standin_tile = all16(tile_at(drifted(standin, drift)));
    int32_t count = block->count;
    for (; count % 16; count++) {
        troops->x[count] = standin.x;
        troops->y[count] = standin.y;
    }
    Vector least = all16(0xFFFF);
    Vector most = all16(0);
    for (int32_t i = 0; i < count; i += 16) {
        Pairs at =
            on_grid((Pairs){load_quarters(troops->x + i), load_quarters(troops->y + i)}, drift);
        Vector tile = tiles_at(at);
        Vector spot =
            (_mm256_srli_epi16(at.x, 4) & all16(7)) | (_mm256_srli_epi16(at.y, 1) & all16(56));
        if (any_fallen) {
            Vector fallen =
                _mm256_cmpeq_epi16(split(load(troops->goal + i), load(troops->goal + i + 8)).x,
                                   all16(GOAL_FALLEN & 0xFFFF));
            tile = _mm256_blendv_epi8(tile, standin_tile, fallen);
            spot |= fallen;
        }
        least = _mm256_min_epu8(least, tile);
        most = _mm256_max_epu8(most, tile);
        store(troops->tile + i, in_troop_order(tile));
        spot = in_troop_order(spot);
        _mm_storeu_si128(
            (void *)(troops->spot + i),
            _mm_packs_epi16(_mm256_castsi256_si128(spot), _mm256_extracti128_si256(spot, 1)));
        __builtin_prefetch(ahead->x + i);
    }
    for (int32_t i = 0; i < count; i += 16) {
        mark_tiles(troops->tile + i, marks);
        __builtin_prefetch(ahead->y + i);
        __builtin_prefetch(ahead->tile + i);
        __builtin_prefetch(ahead->spot + i);
    }
    unsigned low = least_bytes(least);
    unsigned high = ~least_bytes(~most);
    block->box = (TileBox){(uint8_t)low, (uint8_t)(low >> 8), (uint8_t)high, (uint8_t)(high >> 8)};
}

KERNEL void avx2_pick(Block *block, const uint8_t *flags) {
    Columns *troops = block->troops;
    const Columns *ahead = block->ahead;
    int32_t count = block->count;
    int32_t picked = 0;
    for (int32_t i = 0; i < count; i += 16) {
        unsigned masks[2] = {0};
#pragma GCC unroll 16
        for (int lane = 15; lane >= 0; lane--) {
            masks[lane / 8] = masks[lane / 8] * 2 + flags[troops->tile[i + lane]];
        }
        picked = append(troops->picked, picked, i, masks[0]);
        picked = append(troops->picked, picked, i + 8, masks[1]);
        __builtin_prefetch(ahead->tile + i);
        __builtin_prefetch(ahead->spot + i);
    }
    while (picked > 0 && troops->picked[picked - 1] >= count) {
        picked--;
    }
    block->picked = picked;
}

KERNEL uint64_t avx2_occupied(const uint32_t *counts) {
    uint64_t empty = 0;
#pragma GCC unroll 8
    for (int spot = 0; spot < TILE_CELLS; spot += 8) {
        empty |= (uint64_t)lane_bits(_mm256_cmpeq_epi32(load(counts + spot), all32(0))) << spot;
    }
    return ~empty;
}

#endif
