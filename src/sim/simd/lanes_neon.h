/* The operations of lanes.h in NEON. */
#pragma once

#include <arm_neon.h>

#include "sim/simd/lanes.h"

HELPER Lanes scaled(Lanes a, Lanes b) {
    return (Lanes)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
}

HELPER Lanes least(Lanes a, Lanes b) {
    return (Lanes)vminq_s16((int16x8_t)a, (int16x8_t)b);
}

HELPER Lanes most(Lanes a, Lanes b) {
    return (Lanes)vmaxq_s16((int16x8_t)a, (int16x8_t)b);
}

HELPER Words least_words(Words a, Words b) {
    return (Words)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

HELPER Words most_words(Words a, Words b) {
    return (Words)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

HELPER Lanes mean(Lanes a, Lanes b) {
    return (Lanes)vrhaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

HELPER Lanes excess(Lanes a, Lanes b) {
    return (Lanes)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

HELPER Lanes least_bytes(Lanes a, Lanes b) {
    return (Lanes)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

HELPER Lanes most_bytes(Lanes a, Lanes b) {
    return (Lanes)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
}

HELPER Lanes square_high(Lanes a) {
    return (Lanes)vqdmulhq_s16((int16x8_t)a, (int16x8_t)a) >> 1;
}

HELPER Lanes absolute(Lanes a) {
    return (Lanes)vabsq_s16((int16x8_t)a);
}

HELPER Lanes byte_sum(Lanes a) {
    return (Lanes)vpaddlq_u8((uint8x16_t)a);
}

HELPER Lanes look_up(const uint8_t table[16], Lanes bytes) {
    return (Lanes)vqtbl1q_u8(vld1q_u8(table), (uint8x16_t)bytes);
}

HELPER Lanes choose(Lanes mask, Lanes yes, Lanes no) {
    return (Lanes)vbslq_u16((uint16x8_t)mask, (uint16x8_t)yes, (uint16x8_t)no);
}

HELPER Lanes weave(Words evens, Words odds) {
    return choose((Lanes)all_words(0xFFFF), (Lanes)evens, (Lanes)odds);
}

HELPER bool any_lane(Lanes mask) {
    return vmaxvq_u32((uint32x4_t)mask);
}

HELPER unsigned word_bits(Words mask) {
    return vaddvq_u32((uint32x4_t)((Words)((SignedWords)mask >> 31) & (Words){1, 2, 4, 8}));
}
