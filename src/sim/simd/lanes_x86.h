/* The operations of lanes.h in SSE 4.1 or AVX2, which differ in little but their names. */
#pragma once

#include <immintrin.h>

#include "sim/simd/lanes.h"

#if LANE_BYTES == 16
#define X86(name) _mm_##name
#define EACH_HALF
typedef __m128i Native;
typedef __m128 Singles;
#else
#define X86(name) _mm256_##name
#define EACH_HALF _mm256_broadcastsi128_si256
typedef __m256i Native;
typedef __m256 Singles;

HELPER Lanes unweave(Lanes lanes) {
    __m128i order = _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);
    return (Lanes)_mm256_permute4x64_epi64(_mm256_shuffle_epi8((Native)lanes, EACH_HALF(order)),
                                           0xD8);
}

HELPER Words packed(Words words, unsigned bits) {
    Native order = _mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)lanes_set_bits[bits]));
    return (Words)_mm256_permutevar8x32_epi32((Native)words, order);
}
#endif

HELPER Lanes scaled(Lanes a, Lanes b) {
    return (Lanes)X86(mulhrs_epi16)((Native)a, (Native)b);
}

HELPER Lanes least(Lanes a, Lanes b) {
    return (Lanes)X86(min_epi16)((Native)a, (Native)b);
}

HELPER Lanes most(Lanes a, Lanes b) {
    return (Lanes)X86(max_epi16)((Native)a, (Native)b);
}

HELPER Words least_words(Words a, Words b) {
    return (Words)X86(min_epi32)((Native)a, (Native)b);
}

HELPER Words most_words(Words a, Words b) {
    return (Words)X86(max_epi32)((Native)a, (Native)b);
}

HELPER Lanes mean(Lanes a, Lanes b) {
    return (Lanes)X86(avg_epu16)((Native)a, (Native)b);
}

HELPER Lanes excess(Lanes a, Lanes b) {
    return (Lanes)X86(subs_epu16)((Native)a, (Native)b);
}

HELPER Lanes least_bytes(Lanes a, Lanes b) {
    return (Lanes)X86(min_epu8)((Native)a, (Native)b);
}

HELPER Lanes most_bytes(Lanes a, Lanes b) {
    return (Lanes)X86(max_epu8)((Native)a, (Native)b);
}

HELPER Lanes square_high(Lanes a) {
    return (Lanes)X86(mulhi_epi16)((Native)a, (Native)a);
}

HELPER Lanes absolute(Lanes a) {
    return (Lanes)X86(abs_epi16)((Native)a);
}

HELPER Lanes byte_sum(Lanes a) {
    return (Lanes)X86(maddubs_epi16)((Native)a, (Native)all_lanes(0x0101));
}

HELPER Lanes look_up(const uint8_t table[16], Lanes bytes) {
    return (Lanes)X86(shuffle_epi8)(EACH_HALF(_mm_loadu_si128((const void *)table)), (Native)bytes);
}

HELPER Lanes choose(Lanes mask, Lanes yes, Lanes no) {
    return (Lanes)X86(blendv_epi8)((Native)no, (Native)yes, (Native)mask);
}

HELPER Lanes weave(Words evens, Words odds) {
    return (Lanes)X86(blend_epi16)((Native)evens, (Native)odds, 0xAA);
}

HELPER bool any_lane(Lanes mask) {
    return X86(movemask_epi8)((Native)mask);
}

HELPER unsigned word_bits(Words mask) {
    return (unsigned)X86(movemask_ps)((Singles)mask);
}
