/* Troops' places on the grid, and a tile's counts. */
#pragma once

#include "sim/simd/troop_lanes.h"
#include "sim/tiles.h"

/* From the corner of the drifted grid, in quarter units. */
HELPER Pairs grid_places(const Block *block, int32_t i, Point drift) {
    Pairs at = load_columns(block, COLUMN_X, i);
    return (Pairs){at.x + all_lanes((WORLD_HALF + drift.x) >> QUARTER_SHIFT),
                   at.y + all_lanes((WORLD_HALF + drift.y) >> QUARTER_SHIFT)};
}

HELPER void find_tiles(const Block *block, Point drift, uint16_t *tiles, const Block *next) {
    const Block ahead = *next;
    for (int32_t i = 0; i < block->count; i += LANES) {
        Pairs at = grid_places(block, i, drift);
        store(tiles + i, (at.x >> 7 & 0xFF) | ((at.y + at.y) & 0xFF00));
        fetch_ahead(&ahead, COLUMN_X, 2, i);
    }
}

KERNEL static void mark(const Block *marked, Point drift, uint8_t *marks, const Block *ahead) {
    const Block block = *marked;
    _Alignas(64) uint16_t tiles[BLOCK_TROOPS];
    find_tiles(&block, drift, tiles, ahead);
    int32_t i = 0;
    /* All the loads come before any store, so that no store holds one up. */
    for (; i + 8 <= block.count; i += 8) {
        size_t eight[8];
#pragma GCC unroll 8
        for (int n = 0; n < 8; n++) {
            eight[n] = tiles[i + n];
        }
#pragma GCC unroll 8
        for (int n = 0; n < 8; n++) {
            marks[eight[n]] = 1;
        }
    }
    for (; i < block.count; i++) {
        marks[tiles[i]] = 1;
    }
}

KERNEL static void pick(Block *picking, Point drift, const uint16_t *contest_in,
                        const Block *ahead) {
    const Block block = *picking;
    _Alignas(64) uint16_t contests[BLOCK_TROOPS], spots[BLOCK_TROOPS];
    find_tiles(&block, drift, contests, ahead);
    for (int32_t i = 0; i < block.count; i += LANES) {
#pragma GCC unroll 32
        for (int n = 0; n < LANES; n++) {
            contests[i + n] = contest_in[contests[i + n]];
        }
    }
    int32_t picked = 0;
    Lanes numbers = lane_numbers();
    for (int32_t i = 0; i < block.count; i += LANES, numbers += (uint16_t)LANES) {
        Pairs at = grid_places(&block, i, drift);
        Lanes contest = load(contests + i);
        uint32_t bits =
            bits_above(contest ^ 0x8000, all_lanes(0x8000)) & first_bits(block.count - i);
        store_packed(contests + picked, contest, bits);
        store_packed(spots + picked, (at.y << 9 & 0xE000) | (at.x << 6 & 0x1C00) | numbers, bits);
        picked += __builtin_popcount(bits);
    }
    for (int32_t i = 0; i < picked; i += LANES) {
        store_halves(block_picks(&block) + i, (Pairs){load(spots + i), load(contests + i)});
    }
    picking->picked = picked;
}

HELPER uint64_t nonzero_cells(const int32_t *counts) {
    uint64_t cells = 0;
#pragma GCC unroll 8
    for (int spot = 0; spot < TILE_CELLS; spot += LANES) {
        Pairs halves = load_halves(counts + spot);
        cells |= (uint64_t)bits_above((halves.x | halves.y) ^ 0x8000, all_lanes(0x8000)) << spot;
    }
    return cells;
}

HELPER Words summed(int32_t *const *tables, int shares, int32_t cell) {
    Words sum = load_words(tables[0] + cell);
    for (int share = 1; share < shares; share++) {
        sum += load_words(tables[share] + cell);
    }
    return sum;
}

KERNEL static uint64_t sum_counts(int32_t *sums, int32_t *const *tables, int shares,
                                  int32_t first) {
    for (int spot = 0; spot < TILE_CELLS; spot += WORDS) {
        store_words(sums + spot, summed(tables, shares, first + spot));
    }
    return nonzero_cells(sums);
}

KERNEL static uint64_t find_losses(const int32_t *left, int32_t *const *tables, int shares,
                                   int32_t first, uint64_t *held) {
    _Alignas(64) int32_t losses[TILE_CELLS];
    for (int spot = 0; spot < TILE_CELLS; spot += WORDS) {
        Words lost = summed(tables, shares, first + spot) != load_words(left + spot);
        store_words(losses + spot, lost);
        for (int share = 0; share < shares; share++) {
            int32_t *counts = tables[share] + first + spot;
            store_words(counts, load_words(counts) & lost);
        }
    }
    *held = nonzero_cells(left);
    return nonzero_cells(losses);
}
