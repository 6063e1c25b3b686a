/* The sum of hash_mix(trait << 32 | goal, x << 32 | y) over a block's troops. */
#pragma once

#include "sim/simd/troop_lanes.h"

HELPER Pairs position_halves(Lanes quarters, Lanes rest) {
    return (Pairs){quarters << QUARTER_SHIFT | rest, shifted_down(quarters, 16 - QUARTER_SHIFT)};
}

HELPER Longs mixed(Longs hash, Longs value) {
    Longs bits = hash + (value + 1) * HASH_STRIDE;
    bits = (bits ^ bits >> 30) * HASH_FIRST_STIR;
    bits = (bits ^ bits >> 27) * HASH_SECOND_STIR;
    return bits ^ bits >> 31;
}

KERNEL static uint64_t hash(const Block *hashed, Goal goal) {
    const Block block = *hashed;
    _Alignas(64) uint32_t xs[BLOCK_TROOPS], ys[BLOCK_TROOPS], traits[BLOCK_TROOPS];
    for (int32_t i = 0; i < block.count; i += LANES) {
        Pairs here = load_columns(&block, COLUMN_X, i), rest = load_rests(&block, i);
        store_halves(xs + i, position_halves(here.x, rest.x));
        store_halves(ys + i, position_halves(here.y, rest.y));
        store_halves(traits + i, load_columns(&block, COLUMN_TRAIT_LOW, i));
    }
    const uint64_t low = UINT32_MAX;
    Longs sums = {0};
    int32_t i = 0;
    for (; i + WORDS <= block.count; i += WORDS) {
        Longs x = (Longs)load_words(xs + i), y = (Longs)load_words(ys + i);
        Longs trait = (Longs)load_words(traits + i);
        sums += mixed(trait << 32 | goal, x << 32 | (y & low)) +
                mixed((trait & ~low) | goal, (x & ~low) | y >> 32);
    }
    uint64_t sum = 0;
    for (int n = 0; n < WORDS / 2; n++) {
        sum += sums[n];
    }
    for (; i < block.count; i++) {
        sum += hash_mix((uint64_t)traits[i] << 32 | goal, (uint64_t)xs[i] << 32 | ys[i]);
    }
    return sum;
}
