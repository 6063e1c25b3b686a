/* The operations of lanes.h in WebAssembly. */
#pragma once

#include <wasm_simd128.h>

#include "sim/simd/lanes.h"

HELPER Lanes scaled(Lanes a, Lanes b) {
    return (Lanes)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

HELPER Lanes least(Lanes a, Lanes b) {
    return (Lanes)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

HELPER Lanes most(Lanes a, Lanes b) {
    return (Lanes)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

HELPER Lanes mean(Lanes a, Lanes b) {
    return (Lanes)wasm_u16x8_avgr((v128_t)a, (v128_t)b);
}

HELPER Lanes excess(Lanes a, Lanes b) {
    return (Lanes)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
}

HELPER Lanes square_high(Lanes a) {
    v128_t first = wasm_i32x4_extmul_low_i16x8((v128_t)a, (v128_t)a);
    v128_t second = wasm_i32x4_extmul_high_i16x8((v128_t)a, (v128_t)a);
    return (Lanes)wasm_i16x8_shuffle(first, second, 1, 3, 5, 7, 9, 11, 13, 15);
}

HELPER Lanes absolute(Lanes a) {
    return (Lanes)wasm_i16x8_abs((v128_t)a);
}

HELPER Lanes byte_sum(Lanes a) {
    return (Lanes)wasm_u16x8_extadd_pairwise_u8x16((v128_t)a);
}

HELPER Lanes look_up(const uint8_t table[16], Lanes bytes) {
    return (Lanes)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)bytes);
}

HELPER uint32_t bits_above(Lanes a, Lanes b) {
    return wasm_i16x8_bitmask((v128_t)is_above(a, b));
}
