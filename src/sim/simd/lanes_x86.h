/* The operations of lanes.h in SSE 4.1, AVX2 or AVX-512, which differ in little but their names. */
#pragma once

#include <immintrin.h>

#include "sim/simd/lanes.h"

#if LANE_BYTES == 16
#define X86(name) _mm_##name
#define EACH_QUARTER
typedef __m128i Native;

HELPER uint32_t bits_above(Lanes a, Lanes b) {
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((Native)is_above(a, b), (Native){0}));
}

#else
HELPER int16_t least_of_sixteen(__m256i lanes) {
    __m128i eight =
        _mm_min_epi16(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    __m128i found = _mm_minpos_epu16(_mm_xor_si128(eight, _mm_set1_epi16(INT16_MIN)));
    return (int16_t)(_mm_cvtsi128_si32(found) ^ INT16_MIN);
}
#endif

#if LANE_BYTES == 32
#define X86(name) _mm256_##name
#define EACH_QUARTER _mm256_broadcastsi128_si256
typedef __m256i Native;

HELPER uint32_t bits_above(Lanes a, Lanes b) {
    Native mask = (Native)is_above(a, b);
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(mask), _mm256_extracti128_si256(mask, 1)));
}

HELPER int16_t least_lane(Lanes a) {
    return least_of_sixteen((Native)a);
}

HELPER Pairs load_halves(const void *from) {
    static const uint8_t apart[16] = {0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15};
    const __m128i *fours = from;
    Native order = EACH_QUARTER(_mm_loadu_si128((const void *)apart));
    Native first = _mm256_shuffle_epi8(_mm256_loadu2_m128i(fours + 2, fours), order);
    Native second = _mm256_shuffle_epi8(_mm256_loadu2_m128i(fours + 3, fours + 1), order);
    return (Pairs){(Lanes)_mm256_unpacklo_epi64(first, second),
                   (Lanes)_mm256_unpackhi_epi64(first, second)};
}

HELPER void store_halves(void *to, Pairs halves) {
    Native first = _mm256_unpacklo_epi16((Native)halves.x, (Native)halves.y);
    Native second = _mm256_unpackhi_epi16((Native)halves.x, (Native)halves.y);
    store(to, (Lanes)_mm256_permute2x128_si256(first, second, 0x20));
    store((uint16_t *)to + LANES, (Lanes)_mm256_permute2x128_si256(first, second, 0x31));
}

HELPER void store_packed(uint16_t *to, Lanes lanes, uint32_t bits) {
    Native order = _mm256_loadu2_m128i((const void *)lanes_packings[bits >> 8],
                                       (const void *)lanes_packings[bits & 255]);
    Native packed = _mm256_shuffle_epi8((Native)lanes, order);
    _mm_storeu_si128((void *)to, _mm256_castsi256_si128(packed));
    _mm_storeu_si128((void *)(to + __builtin_popcount(bits & 255)),
                     _mm256_extracti128_si256(packed, 1));
}

#elif LANE_BYTES == 64
#define X86(name) _mm512_##name
#define EACH_QUARTER _mm512_broadcast_i32x4
typedef __m512i Native;

HELPER uint32_t bits_above(Lanes a, Lanes b) {
    return _mm512_cmpgt_epi16_mask((Native)a, (Native)b);
}

HELPER Lanes mask_of(uint32_t bits) {
    return (Lanes)_mm512_movm_epi16(bits);
}

HELPER int16_t least_lane(Lanes a) {
    return least_of_sixteen(_mm256_min_epi16(_mm512_castsi512_si256((Native)a),
                                             _mm512_extracti64x4_epi64((Native)a, 1)));
}

/* For each number from 0 to 63, that lane of two vectors. */
HELPER Lanes permuted(Lanes first, Lanes second, Lanes numbers) {
    return (Lanes)_mm512_permutex2var_epi16((Native)first, (Native)numbers, (Native)second);
}

HELPER Lanes look_up_page(const void *page, Lanes keys) {
    return permuted(load(page), load((const uint16_t *)page + LANES), keys);
}

HELPER Lanes where_above(Lanes a, Lanes b, Lanes yes, Lanes no) {
    return (Lanes)_mm512_mask_mov_epi16((Native)no, bits_above(a, b), (Native)yes);
}

HELPER Pairs load_halves(const void *from) {
    Lanes first = load(from), second = load((const uint16_t *)from + LANES);
    return (Pairs){permuted(first, second, lane_numbers() * 2),
                   permuted(first, second, lane_numbers() * 2 + 1)};
}

HELPER void store_halves(void *to, Pairs halves) {
    Lanes order = lane_numbers() >> 1 | (lane_numbers() & 1) << 5;
    store(to, permuted(halves.x, halves.y, order));
    store((uint16_t *)to + LANES, permuted(halves.x, halves.y, order + LANES / 2));
}

HELPER void store_packed(uint16_t *to, Lanes lanes, uint32_t bits) {
    store(to, (Lanes)_mm512_mask_compress_epi16((Native)lanes, bits, (Native)lanes));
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

HELPER Lanes mean(Lanes a, Lanes b) {
    return (Lanes)X86(avg_epu16)((Native)a, (Native)b);
}

HELPER Lanes excess(Lanes a, Lanes b) {
    return (Lanes)X86(subs_epu16)((Native)a, (Native)b);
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
    return (Lanes)X86(shuffle_epi8)(EACH_QUARTER(_mm_loadu_si128((const void *)table)),
                                    (Native)bytes);
}
