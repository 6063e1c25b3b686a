/* Troops in 16-bit lanes, and their places on the grid. */
#pragma once

#include "sim/simd/kernels.h"
#include "sim/simd/lanes.h"

/* A point for each lane. The first half of the troops have the even lanes and the second half the
 * odd ones, which is the cheapest way to and from two vectors of words. */
typedef struct Pairs {
    Lanes x, y;
} Pairs;

/* The low and the high halves of a lane's worth of words. */
HELPER Pairs load_halves(const uint32_t *from) {
    Words first = load(from);
    Words second = load(from + WORDS);
    return (Pairs){weave(first, second << 16), weave(first >> 16, second)};
}

HELPER Lanes load_quarters(const int32_t *from) {
    return weave(load(from) >> QUARTER_SHIFT, load(from + WORDS) << (16 - QUARTER_SHIFT));
}

/* A block's marking while it goes on. */
typedef struct Marker {
    Pairs corner; /* from the middle of the world to the corner of the drifted grid */
    Lanes least, most;
} Marker;

HELPER Marker marker_start(Point drift) {
    return (Marker){{all_lanes((WORLD_HALF + drift.x) >> QUARTER_SHIFT),
                     all_lanes((WORLD_HALF + drift.y) >> QUARTER_SHIFT)},
                    all_lanes(0xFFFF),
                    all_lanes(0)};
}

/* The lanes that hold nobody, whether fallen or past the last troop. */
HELPER Lanes empty_lanes(const Block *block, int32_t i) {
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (Lanes)(load_halves(block->troops->goal + i).x == (uint16_t)GOAL_FALLEN) |
           (Lanes)((SignedLanes)load_halves(numbers).x >= (int16_t)(block->count - i));
}

/* Works out the addresses from `first` to `end`. Empty lanes take the tile `standin`. */
HELPER void find_addresses(Marker *marker, const Block *block, int32_t first, int32_t end,
                           int32_t standin) {
    Columns *troops = block->troops;
    int32_t whole_until = block->fallen > 0 ? 0 : block->count - LANES + 1;
    for (int32_t i = first; i < end; i += LANES) {
        Lanes x = load_quarters(troops->x + i) + marker->corner.x;
        Lanes y = load_quarters(troops->y + i) + marker->corner.y;
        Lanes tile = x >> 7 | ((y + y) & 0xFF00);
        Lanes spot = (x >> 4 & 7) | (y >> 1 & 56);
        if (i >= whole_until) {
            Lanes empty = empty_lanes(block, i);
            tile = choose(empty, all_lanes(standin), tile);
            spot |= empty;
        }
        marker->least = least_bytes(marker->least, tile);
        marker->most = most_bytes(marker->most, tile);
        store(troops->address + i, (Words)weave((Words)tile, (Words)spot << 16));
        store(troops->address + i + WORDS, (Words)weave((Words)tile >> 16, (Words)spot));
    }
}

/* All the loads come before any store, so that no store holds one up. */
HELPER void mark_lanes(uint8_t *tiles, const Address *addresses) {
    uint64_t pairs[LANES / 2];
#pragma GCC unroll 8
    for (int i = 0; i < LANES / 2; i++) {
        memcpy(&pairs[i], addresses + 2 * i, sizeof *pairs);
    }
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++) {
        tiles[(uint16_t)(pairs[i / 2] >> i % 2 * 32)] = 1;
    }
}

HELPER TileBox marker_box(const Marker *marker) {
    Lanes least = marker->least;
    Lanes most = marker->most;
    /* Each round folds the odd lanes onto the even ones, and leaves half as many that differ. */
#pragma GCC unroll 4
    for (int lanes = LANES; lanes > 1; lanes /= 2) {
        least = unweave(least_bytes(least, (Lanes)((Words)least >> 16)));
        most = unweave(most_bytes(most, (Lanes)((Words)most >> 16)));
    }
    return (TileBox){(uint8_t)least[0], (uint8_t)(least[0] >> 8), (uint8_t)most[0],
                     (uint8_t)(most[0] >> 8)};
}

HELPER int32_t standin_tile(const Block *block, Point drift) {
    int32_t i = block_first_alive(block);
    return tile_at(drifted((Point){block->troops->x[i], block->troops->y[i]}, drift));
}

KERNEL static void mark(Block *block, const Marking *marking) {
    Marker marker = marker_start(marking->drift);
    int32_t count = block->count;
    uint8_t *tiles = marking->tiles;
    const Address *addresses = block->troops->address;
    const Columns *ahead = block->ahead;
    find_addresses(&marker, block, 0, count, standin_tile(block, marking->drift));
    for (int32_t i = 0; tiles && i < count; i += LANES) {
        mark_lanes(tiles, addresses + i);
        __builtin_prefetch(ahead->x + i);
        __builtin_prefetch(ahead->y + i);
        __builtin_prefetch(ahead->address + i);
    }
    block->box = marker_box(&marker);
}

KERNEL static void pick(Block *block, const uint16_t *contest_in, int side) {
    typedef uint16_t Eight __attribute__((vector_size(16)));
    Columns *troops = block->troops;
    const Columns *ahead = block->ahead;
    int32_t count = block->count;
    _Alignas(64) uint32_t contests[BLOCK_TROOPS];
    for (int32_t i = 0; i < count; i += 8) {
#pragma GCC unroll 4
        for (int32_t pair = i; pair < i + 8; pair += 2) {
            uint64_t both = contest_in[(uint16_t)troops->address[pair]] |
                            (uint64_t)contest_in[(uint16_t)troops->address[pair + 1]] << 32;
            memcpy(contests + pair, &both, sizeof both);
        }
        __builtin_prefetch(ahead->address + i);
    }
    /* The lanes past the last troop are marked as fallen. */
    size_t picked = 0;
    Eight first = {0};
    for (int32_t i = 0; i < count; i += WORDS, first += (uint16_t)WORDS) {
        Words address = load(troops->address + i);
        Words contest = load(contests + i);
        unsigned bits = word_bits(~address & (Words)((SignedWords)contest > 0));
        Words cell = ((contest * MAX_FACTIONS + (uint32_t)side) * TILE_CELLS) | address >> 16;
        Eight numbers;
        memcpy(&numbers, lanes_set_bits[bits], sizeof numbers);
        numbers += first;
        memcpy(troops->picked + picked, &numbers, sizeof numbers);
        store(troops->cell + picked, packed(cell, bits));
        picked += (size_t)__builtin_popcount(bits);
    }
    block->picked = (int32_t)picked;
}
