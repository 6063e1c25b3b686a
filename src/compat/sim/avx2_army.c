/* Scans of a block by goal: closing gaps, redirecting troops, and summing flocks. */
#include "compat/sim/avx2.h"

#ifdef __x86_64__

KERNEL void avx2_close_gaps(Block *block) {
    Columns *troops = block->troops;
    int32_t count = block->count;
    int32_t i = 0;
    while (i < count &&
           !lane_bits(_mm256_cmpeq_epi32(load(troops->goal + i), all32(GOAL_FALLEN)))) {
        i += 8;
    }
    for (int32_t kept = i; i < count; i += 8) {
        Vector goal = load(troops->goal + i);

        unsigned alive = ~lane_bits(_mm256_cmpeq_epi32(goal, all32(GOAL_FALLEN))) & 255;
        Vector from = _mm256_cvtepu8_epi32(lanes_of(alive));
        store(troops->goal + kept, _mm256_permutevar8x32_epi32(goal, from));
        store(troops->x + kept, _mm256_permutevar8x32_epi32(load(troops->x + i), from));
        store(troops->y + kept, _mm256_permutevar8x32_epi32(load(troops->y + i), from));
        store(troops->trait + kept, _mm256_permutevar8x32_epi32(load(troops->trait + i), from));
        kept += __builtin_popcount(alive);
    }
    block->count -= block->fallen;
    block->fallen = 0;
}

KERNEL int32_t avx2_retarget(Block *block, Goal from, Goal to, int32_t limit) {
    Goal *goals = block->troops->goal;
    int32_t count = block->count;
    int32_t done = 0;
    int32_t i = 0;
    for (; i + 16 <= count && done + 16 <= limit; i += 16) {
        Vector first = _mm256_cmpeq_epi32(load(goals + i), all32(from));
        Vector second = _mm256_cmpeq_epi32(load(goals + i + 8), all32(from));
        if (lane_bits(first | second)) {
            store(goals + i, _mm256_blendv_epi8(load(goals + i), all32(to), first));
            store(goals + i + 8, _mm256_blendv_epi8(load(goals + i + 8), all32(to), second));
            done += __builtin_popcount(lane_bits(first) << 8 | lane_bits(second));
        }
    }
    for (; i < count && done < limit; i += 8) {
        unsigned found = lane_bits(_mm256_cmpeq_epi32(load(goals + i), all32(from)));
        for (found &= real_lanes(count - i); found && done < limit; found &= found - 1, done++) {
            goals[i + __builtin_ctz(found)] = to;
        }
    }
    return done;
}

/* Positions along one axis, measured from a sum's first troop. */
typedef struct Extent {
    Vector sum, least, most;
} Extent;

HELPER Extent widened(Extent extent, Vector offsets) {
    return (Extent){_mm256_add_epi32(extent.sum, offsets), _mm256_min_epi32(extent.least, offsets),
                    _mm256_max_epi32(extent.most, offsets)};
}

HELPER Extent folded(Extent a, Extent b) {
    return (Extent){_mm256_add_epi32(a.sum, b.sum), _mm256_min_epi32(a.least, b.least),
                    _mm256_max_epi32(a.most, b.most)};
}

/* Leaves the whole extent in the first lane. */
HELPER Extent across_lanes(Extent extent) {
#pragma GCC unroll 3
    for (uint32_t step = 4; step > 0; step /= 2) {
        Vector from = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) ^ all32(step);
        extent = folded(extent, (Extent){_mm256_permutevar8x32_epi32(extent.sum, from),
                                         _mm256_permutevar8x32_epi32(extent.least, from),
                                         _mm256_permutevar8x32_epi32(extent.most, from)});
    }
    return extent;
}

HELPER Point first_lanes(Vector x, Vector y, Point from) {
    return (Point){from.x + _mm256_cvtsi256_si32(x), from.y + _mm256_cvtsi256_si32(y)};
}

KERNEL int32_t avx2_gather(const Block *block, int32_t first, GroupSum *sum) {
    const Columns *troops = block->troops;
    Point from = sum->first;
    Extent x = {all32(0), all32(0), all32(0)};
    Extent y = x;
    int32_t count = 0;
    int32_t end = block->count;
    for (int32_t i = first; i < end; i += 8) {
        Vector goal = load(troops->goal + i);
        Vector flying = _mm256_cmpgt_epi32(goal & all32(DUTY_BITS), all32(0));
        __builtin_prefetch(block->ahead->goal + i);
        if (!lane_bits(flying)) {
            continue;
        }
        Vector dx = _mm256_sub_epi32(load(troops->x + i), all32(from.x));
        Vector dy = _mm256_sub_epi32(load(troops->y + i), all32(from.y));
        Vector away = _mm256_max_epi32(_mm256_abs_epi32(dx), _mm256_abs_epi32(dy));
        Vector admitted = _mm256_cmpgt_epi32(all32(GROUP_SUM_REACH + 1), away) &
                          _mm256_cmpeq_epi32(goal, all32(sum->goal));
        unsigned strangers = lane_bits(_mm256_andnot_si256(admitted, flying));
        if (strangers || i + 8 > end) {
            end = min_i32(end, i + __builtin_ctz(strangers | 256));
            flying &= _mm256_cmpgt_epi32(all32(end - i), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        }
        x = widened(x, dx & flying);
        y = widened(y, dy & flying);
        count += __builtin_popcount(lane_bits(flying));
    }
    x = across_lanes(x);
    y = across_lanes(y);
    Point offset = first_lanes(x.sum, y.sum, (Point){0, 0});
    group_sum_join(sum, (GroupSum){.count = count,
                                   .least = first_lanes(x.least, y.least, from),
                                   .most = first_lanes(x.most, y.most, from),
                                   .sum_x = (int64_t)count * from.x + offset.x,
                                   .sum_y = (int64_t)count * from.y + offset.y});
    return end;
}

#endif
