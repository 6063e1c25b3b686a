/* The operations of lanes.h on one lane, for any processor. */
#pragma once

#include "sim/flight.h"
#include "sim/simd/lanes.h"

HELPER int32_t value_of(Lanes lanes) {
    return (int16_t)lanes[0];
}

HELPER Lanes lane_of(int32_t value) {
    return (Lanes){(uint16_t)value};
}

HELPER Lanes scaled(Lanes a, Lanes b) {
    return lane_of(scale_q15(value_of(a), value_of(b)));
}

HELPER Lanes square_high(Lanes a) {
    return lane_of(value_of(a) * value_of(a) >> 16);
}

HELPER Lanes absolute(Lanes a) {
    return lane_of(abs(value_of(a)));
}

HELPER Lanes least(Lanes a, Lanes b) {
    return lane_of(min_i32(value_of(a), value_of(b)));
}

HELPER Lanes most(Lanes a, Lanes b) {
    return lane_of(max_i32(value_of(a), value_of(b)));
}

HELPER int16_t least_lane(Lanes a) {
    return (int16_t)a[0];
}

HELPER uint32_t bits_above(Lanes a, Lanes b) {
    return value_of(a) > value_of(b);
}

HELPER Lanes mean(Lanes a, Lanes b) {
    return lane_of((a[0] + b[0] + 1) >> 1);
}

HELPER Lanes excess(Lanes a, Lanes b) {
    return lane_of(max_i32(a[0] - b[0], 0));
}

HELPER Lanes byte_sum(Lanes a) {
    return lane_of((a[0] & 255) + (a[0] >> 8));
}

HELPER Lanes look_up(const uint8_t table[16], Lanes bytes) {
    return lane_of(table[bytes[0] & 15] | table[bytes[0] >> 8 & 15] << 8);
}

HELPER Pairs load_halves(const void *from) {
    return (Pairs){load(from), load((const uint16_t *)from + 1)};
}

HELPER void store_halves(void *to, Pairs halves) {
    store(to, halves.x);
    store((uint16_t *)to + 1, halves.y);
}

HELPER void store_packed(uint16_t *to, Lanes lanes, uint32_t bits) {
    (void)bits;
    store(to, lanes);
}
