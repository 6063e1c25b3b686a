/* The counts of one tile's cells, and the ages in one cell. */
#pragma once

#include "sim/simd/troop_lanes.h"
#include "sim/store/age_search.h"

HELPER uint64_t nonzero_cells(const int32_t *counts) {
    uint64_t cells = 0;
#pragma GCC unroll 8
    for (int spot = 0; spot < TILE_CELLS; spot += LANES) {
        Pairs halves = load_halves(counts + spot);
        cells |= (uint64_t)nonzero_bits(halves.x | halves.y) << spot;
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

KERNEL static void clear_counts(int32_t *counts) {
#pragma GCC unroll 32
    for (int spot = 0; spot < TILE_CELLS; spot += WORDS) {
        store_words(counts + spot, (Words){0});
    }
}

KERNEL static uint64_t find_losses(const int32_t *left, int32_t *const *tables, int shares,
                                   int32_t first, uint64_t *held) {
    _Alignas(64) int32_t losses[TILE_CELLS];
    for (int spot = 0; spot < TILE_CELLS; spot += WORDS) {
        Words survivors = load_words(left + spot);
        Words lost = summed(tables, shares, first + spot) != survivors;
        store_words(losses + spot, lost);
        for (int share = 0; share < shares; share++) {
            int32_t *counts = tables[share] + first + spot;
            store_words(counts, load_words(counts) & lost & (survivors > 0));
        }
    }
    *held = nonzero_cells(left);
    return nonzero_cells(losses);
}

HELPER int32_t sum_of(Words words) {
    int32_t sum = 0;
    for (int word = 0; word < WORDS; word++) {
        sum += words[word];
    }
    return sum;
}

/* A mask of the first so many words. */
HELPER Words first_words(int32_t count) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load_words(numbers) < count;
}

KERNEL static int32_t count_in_cell(const Pick *picks, int32_t count, int32_t cell) {
    const int32_t first = (int32_t)((Pick)cell << PICK_CELL_SHIFT);
    Words sums = {0};
    int32_t i = 0;
#pragma GCC unroll 2
    for (; i + WORDS <= count; i += WORDS) {
        sums -= (load_words(picks + i) & -BLOCK_TROOPS) == first;
    }
    return sum_of(sums -
                  (((load_words(picks + i) & -BLOCK_TROOPS) == first) & first_words(count - i)));
}

HELPER int32_t count_ages(const Age *ages, int32_t count, Age age) {
    Words sums = {0};
    int32_t i = 0;
#pragma GCC unroll 2
    for (; i + WORDS <= count; i += WORDS) {
        sums -= load_words(ages + i) < age;
    }
    return sum_of(sums - ((load_words(ages + i) < age) & first_words(count - i)));
}

/* Compares every pair, which takes no branch that is hard to foresee. */
HELPER Age part_few_ages(const Age *ages, int32_t count, int32_t older) {
    Words found = {0};
    for (int32_t first = 0; first < count; first += WORDS) {
        Words these = load_words(ages + first), ranks = {0};
        for (int32_t i = 0; i < count; i++) {
            ranks -= these > ages[i];
        }
        found |= these & (ranks == older) & first_words(count - first);
    }
    return sum_of(found);
}

KERNEL static Age part_ages(const Age *ages, int32_t count, int32_t older, Age oldest,
                            Age youngest) {
    if (count <= 16 + 2 * WORDS) {
        return part_few_ages(ages, count, older);
    }
    AgeSearch search = age_search_begin(older, count, oldest, youngest);
    Age age = 0;
    do {
        age = age_search_guess(&search);
    } while (!age_search_learn(&search, age, count_ages(ages, count, age)));
    return age;
}
