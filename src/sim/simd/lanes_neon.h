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

HELPER Lanes mean(Lanes a, Lanes b) {
    return (Lanes)vrhaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

HELPER Lanes excess(Lanes a, Lanes b) {
    return (Lanes)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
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

HELPER uint32_t bits_above(Lanes a, Lanes b) {
    return vaddvq_u16((uint16x8_t)(is_above(a, b) & (Lanes){1, 2, 4, 8, 16, 32, 64, 128}));
}
