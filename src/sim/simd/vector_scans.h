/* Scans of a block by goal, and of a tile's counts. */
#pragma once

#include "sim/simd/kernels.h"
#include "sim/simd/lanes.h"

enum { EVERY_WORD = (1 << WORDS) - 1 };

HELPER unsigned goals_equal(const Goal *goals, Goal goal) {
    return word_bits((Words)(load(goals) == goal));
}

KERNEL static void close_gaps(Block *block) {
    Columns *troops = block->troops;
    int32_t count = block->count;
    int32_t i = 0;
    while (i < count && !goals_equal(troops->goal + i, GOAL_FALLEN)) {
        i += WORDS;
    }
    for (int32_t kept = i; i < count; i += WORDS) {
        unsigned alive = goals_equal(troops->goal + i, GOAL_FALLEN) ^ EVERY_WORD;
        Words x = packed(load(troops->x + i), alive);
        Words y = packed(load(troops->y + i), alive);
        Words goal = packed(load(troops->goal + i), alive);
        Words trait = packed(load(troops->trait + i), alive);
        store(troops->x + kept, x);
        store(troops->y + kept, y);
        store(troops->goal + kept, goal);
        store(troops->trait + kept, trait);
        kept += __builtin_popcount(alive);
    }
    block->count -= block->fallen;
    block->fallen = 0;
}

KERNEL static int32_t retarget(Block *block, Goal from, Goal to, int32_t limit) {
    Goal *goals = block->troops->goal;
    int32_t count = block->count;
    int32_t done = 0;
    int32_t i = 0;
    for (; i + LANES <= count && done + LANES <= limit; i += LANES) {
        Words first = (Words)(load(goals + i) == from);
        Words second = (Words)(load(goals + i + WORDS) == from);
        if (any_lane((Lanes)(first | second))) {
            store(goals + i, load(goals + i) ^ (first & (from ^ to)));
            store(goals + i + WORDS, load(goals + i + WORDS) ^ (second & (from ^ to)));
            done += __builtin_popcount(word_bits(first) << WORDS | word_bits(second));
        }
    }
    for (; i < count && done < limit; i += WORDS) {
        unsigned found = goals_equal(goals + i, from) & ((1U << min_i32(count - i, WORDS)) - 1);
        for (; found && done < limit; found &= found - 1, done++) {
            goals[i + __builtin_ctz(found)] = to;
        }
    }
    return done;
}

/* Positions along one axis, measured from a sum's first troop. */
typedef struct Extent {
    Words sum, least, most;
} Extent;

HELPER Extent widened(Extent extent, Words offsets) {
    return (Extent){extent.sum + offsets, least_words(extent.least, offsets),
                    most_words(extent.most, offsets)};
}

HELPER Words beyond_reach(Words offsets) {
    return (Words)(offsets + GROUP_SUM_REACH > 2 * GROUP_SUM_REACH);
}

KERNEL static int32_t gather(const Block *block, int32_t first, GroupSum *sum) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    const Columns *troops = block->troops;
    Point from = sum->first;
    Extent x = {0};
    Extent y = {0};
    int32_t count = 0;
    int32_t end = block->count;
    for (int32_t i = first; i < end; i += WORDS) {
        Words goal = load(troops->goal + i);
        Words flying = (Words)((SignedWords)(goal & DUTY_BITS) > 0);
        __builtin_prefetch(block->ahead->goal + i);
        if (!word_bits(flying)) {
            continue;
        }
        Words dx = load(troops->x + i) - (uint32_t)from.x;
        Words dy = load(troops->y + i) - (uint32_t)from.y;
        unsigned strangers =
            word_bits(flying & (beyond_reach(dx) | beyond_reach(dy) | (Words)(goal != sum->goal)));
        if (strangers || i + WORDS > end) {
            end = min_i32(end, i + __builtin_ctz(strangers | 1U << WORDS));
            flying &= (Words)((SignedWords)load(numbers) < end - i);
        }
        x = widened(x, dx & flying);
        y = widened(y, dy & flying);
        count += __builtin_popcount(word_bits(flying));
    }
    GroupSum found = {.count = count,
                      .least = from,
                      .most = from,
                      .sum_x = (int64_t)count * from.x,
                      .sum_y = (int64_t)count * from.y};
    for (int word = 0; count > 0 && word < WORDS; word++) {
        group_sum_join(
            &found,
            (GroupSum){.least = {from.x + (int32_t)x.least[word], from.y + (int32_t)y.least[word]},
                       .most = {from.x + (int32_t)x.most[word], from.y + (int32_t)y.most[word]},
                       .sum_x = (int32_t)x.sum[word],
                       .sum_y = (int32_t)y.sum[word]});
    }
    group_sum_join(sum, found);
    return end;
}

KERNEL static uint64_t add_counts(int32_t *totals, const int32_t *counts) {
    uint64_t empty = 0;
#pragma GCC unroll 16
    for (int spot = 0; spot < TILE_CELLS; spot += WORDS) {
        Words sum = load(totals + spot) + load(counts + spot);
        store(totals + spot, sum);
        empty |= (uint64_t)word_bits((Words)(sum == 0)) << spot;
    }
    return ~empty;
}

KERNEL static void deal_places(int32_t *places, int32_t *counts) {
#pragma GCC unroll 16
    for (int spot = 0; spot < TILE_CELLS; spot += WORDS) {
        Words free = load(places + spot);
        Words troops = load(counts + spot);
        store(places + spot, free - least_words(free, troops));
        store(counts + spot, troops - least_words(free, troops));
    }
}
