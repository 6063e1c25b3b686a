/* Choosing among a block's troops, and parting those chosen from the rest. */
#pragma once

#include "sim/simd/troop_lanes.h"

KERNEL static void choose_within(Block *choosing, const Circle *given) {
    const Block block = *choosing;
    const Circle circle = *given;
    int32_t chosen = 0;
    for (int32_t first = 0; first < block.count; first += TROOP_LANES) {
        uint16_t inside[TROOP_LANES];
        for (int32_t i = 0; i < TROOP_LANES; i++) {
            Point at = block_place(&block, first + i);
            int32_t dx = at.x - circle.centre.x, dy = at.y - circle.centre.y;
            inside[i] = (int64_t)dx * dx + (int64_t)dy * dy <= circle.radius_squared;
        }
        for (int32_t i = first; i < min_i32(first + TROOP_LANES, block.count); i += LANES) {
            uint32_t bits = nonzero_bits(load(inside + (i - first))) & first_bits(block.count - i);
            put_chosen_bits(&block, i, bits);
            chosen += __builtin_popcount(bits);
        }
    }
    choosing->chosen = chosen;
}

HELPER uint32_t older_bits(const Block *block, int32_t i, Age age) {
    Pairs ages = load_columns(block, COLUMN_AGE_LOW, i);
    Lanes borrow = is_above(all_lanes(age ^ 0x8000), ages.x ^ 0x8000);
    return bits_above(all_lanes(age >> 16), ages.y + borrow) & chosen_bits(block, i);
}

HELPER void unchoose(const Block *block, int32_t i, uint32_t bits) {
    block_choice(block)[i / 32] &= ~(bits << i % 32);
}

KERNEL static int32_t count_older(Block *counted, Age age, bool narrow) {
    const Block block = *counted;
    int32_t older = 0;
    for (int32_t i = 0; i < block.count; i += LANES) {
        uint32_t bits = older_bits(&block, i, age);
        older += __builtin_popcount(bits);
        if (narrow) {
            unchoose(&block, i, bits ^ first_bits(LANES));
        }
    }
    return older;
}

KERNEL static int32_t find_oldest(const Block *block, Age age) {
    int32_t oldest = -1;
    for (int32_t i = 0; i < block->count; i += LANES) {
        for (uint32_t bits = 0; (bits = older_bits(block, i, age));) {
            oldest = i + __builtin_ctz(bits);
            age = block_age(block, oldest);
        }
    }
    return oldest;
}

KERNEL static void gather(Block *gathered, Bounds bounds, GroupSum *sum) {
    /* So many offsets within a group's bounds can be summed in a lane. */
    enum { SUMMED = 32 * LANES };
    const Block block = *gathered;
    Extent extent = no_extent();
    int32_t count = 0;
    for (int32_t first = 0; first < block.count; first += SUMMED) {
        Pairs sums = {{0}, {0}};
        for (int32_t i = first; i < min_i32(first + SUMMED, block.count); i += LANES) {
            Pairs at = load_columns(&block, COLUMN_X, i);
            Pairs offset = {at.x - (uint16_t)bounds.left, at.y - (uint16_t)bounds.bottom};
            Lanes beyond = excess(offset.x, all_lanes(bounds.right - bounds.left)) |
                           excess(offset.y, all_lanes(bounds.top - bounds.bottom));
            uint32_t bits = ~nonzero_bits(beyond) & chosen_bits(&block, i);
            Lanes taken = mask_of(bits);
            unchoose(&block, i, bits);
            count += __builtin_popcount(bits);
            sums = (Pairs){sums.x + (offset.x & taken), sums.y + (offset.y & taken)};
            extent = extended_where(taken, extent, at);
        }
        int32_t x = 0, y = 0;
        for (int lane = 0; lane < LANES; lane++) {
            x += sums.x[lane];
            y += sums.y[lane];
        }
        sum->x += x;
        sum->y += y;
    }
    gathered->chosen -= count;
    sum->count += count;
    sum->x += (int64_t)count * bounds.left;
    sum->y += (int64_t)count * bounds.bottom;
    sum->bounds = bounds_join(sum->bounds, extent_bounds(extent));
}

/* Many would wait for each other at the same word, so they get a lane each first. */
KERNEL static void toggle(const Block *toggled, const uint16_t *troops, int32_t count) {
    const Block block = *toggled;
    uint32_t *choice = block_choice(&block);
    if (count <= block.count / TROOPS_A_HOLE) {
        for (int32_t n = 0; n < count; n++) {
            choice[troops[n] % BLOCK_TROOPS / 32] ^= 1U << troops[n] % 32;
        }
        return;
    }
    _Alignas(64) uint16_t flags[BLOCK_TROOPS];
    for (int32_t i = 0; i < block.count; i += LANES) {
        store(flags + i, all_lanes(0));
    }
#pragma GCC unroll 8
    for (int32_t n = 0; n < count; n++) {
        flags[troops[n] % BLOCK_TROOPS] = 1;
    }
    for (int32_t i = 0; i < block.count; i += LANES) {
        choice[i / 32] ^= nonzero_bits(load(flags + i)) << i % 32;
    }
}

KERNEL static void list_chosen(const Block *listed, bool chosen, uint16_t *indices) {
    const Block block = *listed;
    Lanes numbers = lane_numbers();
    for (int32_t i = 0; i < block.count; i += LANES, numbers += (uint16_t)LANES) {
        uint32_t bits = chosen_bits(&block, i) ^ (chosen ? 0 : first_bits(block.count - i));
        store_packed(indices, numbers, bits);
        indices += __builtin_popcount(bits);
    }
}

KERNEL static void split(Block *splitting, Block *out) {
    const Block block = *splitting;
    uint16_t *outside = out ? out->memory : NULL;
    int32_t kept = 0;
    for (int32_t i = 0; i < block.count; i += LANES) {
        uint32_t leaving = chosen_bits(&block, i), staying = ~leaving & first_bits(LANES);
#pragma GCC unroll 9
        for (int column = 0; column < COLUMNS; column++) {
            Lanes values = load(block_column(&block, column) + i);
            store_packed(block_column(&block, column) + kept, values, staying);
            if (outside) {
                store_packed(outside + column * BLOCK_TROOPS + (i - kept), values, leaving);
            }
        }
        kept += __builtin_popcount(staying);
    }
    splitting->count -= block.chosen;
    if (out) {
        out->count = block.chosen;
    }
}
