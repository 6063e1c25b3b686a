/* The vectors that the kernels are written in. LANE_BYTES and KERNEL are set by the file that
 * compiles them. Most work is done by the compiler's own vector operators; each instruction set's
 * header gives the few operations that those lack. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define HELPER static inline KERNEL __attribute__((always_inline))

enum { LANES = LANE_BYTES / 2, WORDS = LANE_BYTES / 4 };

/* Lanes are unsigned, so that they may wrap round. A mask has all or none of a lane's bits set. */
typedef uint16_t Lanes __attribute__((vector_size(LANE_BYTES)));
typedef int16_t SignedLanes __attribute__((vector_size(LANE_BYTES)));
typedef uint32_t Words __attribute__((vector_size(LANE_BYTES)));
typedef int32_t SignedWords __attribute__((vector_size(LANE_BYTES)));

HELPER Words load(const void *from) {
    Words words;
    memcpy(&words, from, sizeof words);
    return words;
}

HELPER void store(void *to, Words words) {
    memcpy(to, &words, sizeof words);
}

HELPER Lanes all_lanes(int value) {
    return (Lanes){0} + (uint16_t)value;
}

HELPER Words all_words(uint32_t value) {
    return (Words){0} + value;
}

/* These take their lanes as signed, */
HELPER Lanes scaled(Lanes a, Lanes b); /* as scale_q15 */
HELPER Lanes square_high(Lanes a);     /* the square over 65536 */
HELPER Lanes absolute(Lanes a);
HELPER Lanes least(Lanes a, Lanes b);
HELPER Lanes most(Lanes a, Lanes b);
HELPER Words least_words(Words a, Words b);
HELPER Words most_words(Words a, Words b);
/* and these as unsigned. */
HELPER Lanes mean(Lanes a, Lanes b);   /* rounded up */
HELPER Lanes excess(Lanes a, Lanes b); /* of `a` over `b`, or 0 */
HELPER Lanes byte_sum(Lanes a);
HELPER Lanes least_bytes(Lanes a, Lanes b);
HELPER Lanes most_bytes(Lanes a, Lanes b);

/* For each byte from 0 to 15, that byte of a table. */
HELPER Lanes look_up(const uint8_t table[16], Lanes bytes);
HELPER Lanes choose(Lanes mask, Lanes yes, Lanes no);
/* The even lanes of one and the odd lanes of the other. */
HELPER Lanes weave(Words evens, Words odds);
/* The even lanes, and then the odd ones. */
HELPER Lanes unweave(Lanes lanes);
HELPER bool any_lane(Lanes mask);
/* The top bit of each word. */
HELPER unsigned word_bits(Words mask);
/* The words whose bits are set, moved to the front. */
HELPER Words packed(Words words, unsigned bits);

/* For each mask of eight bits, the numbers of its set bits, and then sevens. */
extern const uint16_t lanes_set_bits[256][8];

#if LANE_BYTES == 16
HELPER Lanes unweave(Lanes lanes) {
    static const uint8_t order[16] = {0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15};
    return look_up((const uint8_t *)&lanes, (Lanes)load(order));
}

HELPER Words packed(Words words, unsigned bits) {
    static const uint8_t spread[16] = {0, 0, 0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6};
    Words firsts = load(lanes_set_bits[bits]) << 2;
    Words order = (Words)look_up((const uint8_t *)&firsts, (Lanes)load(spread)) + 0x03020100;
    return (Words)look_up((const uint8_t *)&words, (Lanes)order);
}
#endif
