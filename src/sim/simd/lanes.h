/* The vectors that the kernels are written in. LANE_BYTES and KERNEL are set by the file that
 * compiles them. Most work is done by the compiler's own vector operators; each instruction set's
 * header gives the few operations that those lack. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define HELPER static inline KERNEL __attribute__((always_inline))

enum {
    LANES = LANE_BYTES / 2,
    WORD_BYTES = LANE_BYTES < 8 ? 8 : LANE_BYTES,
    WORDS = WORD_BYTES / 4,
    PAGE = LANE_BYTES == 64 ? 64 : 8,
    /* Beyond these it is quicker to look one by one. */
    MOST_PAGES = LANE_BYTES == 64 ? 24 : LANES * 3 / 4,
};

/* Lanes are unsigned, so that they may wrap round. A mask has all or none of a lane's bits set. */
typedef uint16_t Lanes __attribute__((vector_size(LANE_BYTES)));
typedef int16_t SignedLanes __attribute__((vector_size(LANE_BYTES)));
typedef int32_t Words __attribute__((vector_size(WORD_BYTES)));
typedef uint64_t Longs __attribute__((vector_size(WORD_BYTES)));

/* A point for each lane, or the low and the high half of a word. */
typedef struct Pairs {
    Lanes x, y;
} Pairs;

HELPER Lanes load(const void *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

HELPER void store(void *to, Lanes lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

HELPER Words load_words(const void *from) {
    Words words;
    memcpy(&words, from, sizeof words);
    return words;
}

HELPER void store_words(void *to, Words words) {
    memcpy(to, &words, sizeof words);
}

HELPER Lanes all_lanes(int value) {
    return (Lanes){0} + (uint16_t)value;
}

HELPER Lanes lane_numbers(void) {
    static const uint16_t numbers[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                       11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                       22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return load(numbers);
}

HELPER Lanes choose(Lanes mask, Lanes yes, Lanes no) {
    return (yes & mask) | (no & ~mask);
}

/* A bit for each of the first so many lanes. */
HELPER uint32_t first_bits(int32_t count) {
    return (uint32_t)(((uint64_t)1 << (count < LANES ? count : LANES)) - 1);
}

/* These take their lanes as signed, */
HELPER Lanes scaled(Lanes a, Lanes b); /* as scale_q15 */
HELPER Lanes square_high(Lanes a);     /* the square over 65536 */
HELPER Lanes absolute(Lanes a);
HELPER Lanes least(Lanes a, Lanes b);
HELPER Lanes most(Lanes a, Lanes b);
HELPER int16_t least_lane(Lanes a);
HELPER uint32_t bits_above(Lanes a, Lanes b); /* a bit for each lane in which `a` is the greater */
/* and these as unsigned. */
HELPER Lanes mean(Lanes a, Lanes b);   /* rounded up */
HELPER Lanes excess(Lanes a, Lanes b); /* of `a` over `b`, or 0 */
HELPER Lanes byte_sum(Lanes a);

/* For each byte from 0 to 15, that byte of a table. */
HELPER Lanes look_up(const uint8_t table[16], Lanes bytes);
/* The halves of a word for each lane, and the other way. */
HELPER Pairs load_halves(const void *from);
HELPER void store_halves(void *to, Pairs halves);
/* Stores the lanes whose bits are set side by side, and anything after them up to a whole vector.
 */
HELPER void store_packed(uint16_t *to, Lanes lanes, uint32_t bits);
/* The mask with those bits. */
HELPER Lanes mask_of(uint32_t bits);

/* For each key's lowest bits, that entry of a PAGE. */
HELPER Lanes look_up_page(const void *page, Lanes keys);
/* `yes` where `a` is above `b`, and elsewhere `no`. */
HELPER Lanes where_above(Lanes a, Lanes b, Lanes yes, Lanes no);

HELPER uint32_t nonzero_bits(Lanes lanes) {
    return bits_above(lanes ^ 0x8000, all_lanes(0x8000));
}

HELPER Lanes shifted_down(Lanes lanes, int bits) {
    return (Lanes)((SignedLanes)lanes >> bits);
}

HELPER Lanes is_above(Lanes a, Lanes b) {
    return (Lanes)((SignedLanes)a > (SignedLanes)b);
}

/* For each mask of eight bits, the bytes of the lanes whose bits are set, and then of the last. */
extern const uint16_t lanes_packings[256][8];

#if LANE_BYTES <= 32
HELPER Lanes mask_of(uint32_t bits) {
    static const uint16_t each[] = {1,   2,   4,    8,    16,   32,   64,    128,
                                    256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    return (Lanes)((all_lanes((int)bits) & load(each)) == load(each));
}

HELPER Lanes look_up_page(const void *page, Lanes keys) {
    return look_up(page, (keys & (PAGE - 1)) * 0x202 + 0x100);
}

HELPER Lanes where_above(Lanes a, Lanes b, Lanes yes, Lanes no) {
    return choose(is_above(a, b), yes, no);
}
#endif

#if LANE_BYTES == 16
HELPER Pairs load_halves(const void *from) {
    Lanes first = load(from), second = load((const uint16_t *)from + LANES);
    return (Pairs){__builtin_shufflevector(first, second, 0, 2, 4, 6, 8, 10, 12, 14),
                   __builtin_shufflevector(first, second, 1, 3, 5, 7, 9, 11, 13, 15)};
}

HELPER void store_halves(void *to, Pairs halves) {
    store(to, __builtin_shufflevector(halves.x, halves.y, 0, 8, 1, 9, 2, 10, 3, 11));
    store((uint16_t *)to + LANES,
          __builtin_shufflevector(halves.x, halves.y, 4, 12, 5, 13, 6, 14, 7, 15));
}

HELPER void store_packed(uint16_t *to, Lanes lanes, uint32_t bits) {
    store(to, look_up((const uint8_t *)&lanes, load(lanes_packings[bits])));
}

HELPER int16_t least_lane(Lanes a) {
    a = least(a, __builtin_shufflevector(a, a, 4, 5, 6, 7, 0, 1, 2, 3));
    a = least(a, __builtin_shufflevector(a, a, 2, 3, 0, 1, 4, 5, 6, 7));
    return (int16_t)least(a, __builtin_shufflevector(a, a, 1, 0, 2, 3, 4, 5, 6, 7))[0];
}
#endif
