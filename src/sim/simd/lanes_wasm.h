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

HELPER Words least_words(Words a, Words b) {
    return (Words)wasm_i32x4_min((v128_t)a, (v128_t)b);
}

HELPER Words most_words(Words a, Words b) {
    return (Words)wasm_i32x4_max((v128_t)a, (v128_t)b);
}

HELPER Lanes mean(Lanes a, Lanes b) {
    return (Lanes)wasm_u16x8_avgr((v128_t)a, (v128_t)b);
}

HELPER Lanes excess(Lanes a, Lanes b) {
    return (Lanes)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
}

HELPER Lanes least_bytes(Lanes a, Lanes b) {
    return (Lanes)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

HELPER Lanes most_bytes(Lanes a, Lanes b) {
    return (Lanes)wasm_u8x16_max((v128_t)a, (v128_t)b);
}

HELPER Lanes square_high(Lanes a) {
    return weave((Words)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)((Words)a & 0xFFFF)) >> 16,
                 (Words)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)((Words)a & 0xFFFF0000)));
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

HELPER Lanes choose(Lanes mask, Lanes yes, Lanes no) {
    return (Lanes)wasm_v128_bitselect((v128_t)yes, (v128_t)no, (v128_t)mask);
}

HELPER Lanes weave(Words evens, Words odds) {
    return (Lanes)wasm_i16x8_shuffle((v128_t)evens, (v128_t)odds, 0, 9, 2, 11, 4, 13, 6, 15);
}

HELPER bool any_lane(Lanes mask) {
    return wasm_v128_any_true((v128_t)mask);
}

HELPER unsigned word_bits(Words mask) {
    return wasm_i32x4_bitmask((v128_t)mask);
}
