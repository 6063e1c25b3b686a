/* The kernels in AVX2, and what they share. Their loops run on past a block's count to a whole
 * vector, and mask those lanes out of every result. kernels.h says what each does. */
#pragma once

#include "compat/sim/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL __attribute__((target("avx2,popcnt")))
#define HELPER static inline KERNEL __attribute__((always_inline))

KERNEL void avx2_fly(Block *block, uint16_t clock, const Goal *lures, Point drift);
KERNEL void avx2_mark(Block *block, uint8_t *marks, Point drift);
KERNEL void avx2_pick(Block *block, const uint8_t *flags);
KERNEL uint64_t avx2_occupied(const uint32_t *counts);
KERNEL void avx2_close_gaps(Block *block);
KERNEL int32_t avx2_retarget(Block *block, Goal from, Goal to, int32_t limit);
KERNEL int32_t avx2_gather(const Block *block, int32_t first, GroupSum *sum);

typedef __m256i Vector;

/* Sixteen points in 16-bit lanes. Troops 0 to 7 have the even lanes and 8 to 15 the odd ones, which
 * is the cheapest way to and from two vectors of 32-bit words. */
typedef struct Pairs {
    Vector x, y;
} Pairs;

/* For each mask of eight bits, the numbers of its set bits, one to a byte. */
extern const uint64_t avx2_set_lanes[256];

HELPER Vector load(const void *from) {
    return _mm256_loadu_si256(from);
}

HELPER void store(void *to, Vector value) {
    _mm256_storeu_si256(to, value);
}

HELPER Vector all16(int value) {
    return _mm256_set1_epi16((short)value);
}

HELPER Vector all32(uint32_t value) {
    return _mm256_set1_epi32((int)value);
}

/* The top bit of each 32-bit lane. */
HELPER unsigned lane_bits(Vector words) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(words));
}

/* A bit for each of the next eight lanes that holds one of the `left` troops. */
HELPER unsigned real_lanes(int32_t left) {
    return left >= 8 ? 255 : left <= 0 ? 0 : (1U << left) - 1;
}

HELPER __m128i lanes_of(unsigned mask) {
    return _mm_cvtsi64_si128((long long)avx2_set_lanes[mask]);
}

/* Appends the troops `first` + lane for each lane in `mask`, and returns the new length. */
HELPER int32_t append(uint16_t *list, int32_t length, int32_t first, unsigned mask) {
    __m128i troops = _mm_add_epi16(_mm_cvtepu8_epi16(lanes_of(mask)), _mm_set1_epi16((short)first));
    _mm_storeu_si128((void *)(list + length), troops);
    return length + __builtin_popcount(mask);
}

/* The low and the high halves of sixteen words. */
HELPER Pairs split(Vector first, Vector second) {
    return (Pairs){_mm256_blend_epi16(first, _mm256_slli_epi32(second, 16), 0xAA),
                   _mm256_blend_epi16(_mm256_srli_epi32(first, 16), second, 0xAA)};
}

HELPER Vector load_quarters(const int32_t *from) {
    return _mm256_blend_epi16(_mm256_srli_epi32(load(from), QUARTER_SHIFT),
                              _mm256_slli_epi32(load(from + 8), 16 - QUARTER_SHIFT), 0xAA);
}

/* Drifted positions in quarter units, counted from the world's corner. */
HELPER Pairs on_grid(Pairs at, Point drift) {
    return (Pairs){_mm256_add_epi16(at.x, all16((WORLD_HALF + drift.x) >> QUARTER_SHIFT)),
                   _mm256_add_epi16(at.y, all16((WORLD_HALF + drift.y) >> QUARTER_SHIFT))};
}

HELPER Vector tiles_at(Pairs at) {
    return (_mm256_srli_epi16(at.x, 7) & all16(255)) |
           (_mm256_add_epi16(at.y, at.y) & all16(0xFF00));
}

/* From the lane order of Pairs to the order of the troops. */
HELPER Vector in_troop_order(Vector lanes) {
    Vector evens_first = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
    return _mm256_permute4x64_epi64(_mm256_shuffle_epi8(lanes, evens_first), 0xD8);
}

#endif
