#include "render/motes.h"

#include <string.h>

#include "render/vectors.h"

enum { PART_SHIFT = 5 }; /* from steps to the current's parts */

#define SCATTER_STIR 0x9E3779B1U

_Static_assert(UNIT == CURRENT_GRAIN << PART_SHIFT && QUARTER_SHIFT == PART_SHIFT + 1,
               "a part is a whole number of steps, and half of a quarter unit");

/* All is in 16 bits, so that more are done at a time. Sums wrap. */
ALWAYS_INLINE int16_t high_product(int16_t a, int16_t b) {
    return (int16_t)(a * b >> 16);
}

ALWAYS_INLINE int16_t low_byte_raised(int16_t bytes) {
    return (int16_t)((uint16_t)bytes << 8);
}

ALWAYS_INLINE void start(const Motes *motes, int32_t count, Drift *restrict drift) {
    const TroopSpan span = motes->span;
    const int16_t ahead = (int16_t)(motes->ahead * STEP_SCALE * 256);
    for (int32_t i = 0; i < count; i++) {
        int16_t scatter =
            (int16_t)trait_stirred(span.trait_low[i], span.trait_high[i], SCATTER_STIR);
        int16_t step = 0;
        memcpy(&step, span.step + i, sizeof step);
        drift->x[i] = (int16_t)((span.rest[i] & 255) + (scatter >> 6) +
                                high_product(low_byte_raised(step), ahead));
        drift->y[i] = (int16_t)((span.rest[i] >> 8) + (low_byte_raised(scatter) >> 6) +
                                high_product((int16_t)(step & -256), ahead));
    }
}

/* Short loops, because a compiler makes good vector code only of those. */
WIDE_FUNCTION(carry, (const Motes *motes, const Current *current, Drift *restrict drift),
              (motes, current, drift)) {
    const int32_t count = span_padded(&motes->span);
    const int16_t *xs = motes->span.x, *ys = motes->span.y;
    int16_t swells[SPAN_TROOPS], sways[SPAN_TROOPS];
    start(motes, count, drift);
#pragma GCC unroll 4
    for (int w = 0; w < CURRENT_WAVES; w++) {
        const Wave wave = current->waves[w];
        const int16_t push_x = (int16_t)(wave.push_x * (1 << PART_SHIFT));
        const int16_t push_y = (int16_t)(wave.push_y * (1 << PART_SHIFT));
        for (int32_t i = 0; i < count; i++) {
            int16_t x = (int16_t)(xs[i] * 2 + (drift->x[i] >> PART_SHIFT));
            int16_t y = (int16_t)(ys[i] * 2 + (drift->y[i] >> PART_SHIFT));
            int16_t turn = (int16_t)(x * wave.across + y * wave.up + wave.phase +
                                     (w < CURRENT_LONG_WAVES ? 0 : sways[i] * 4));
            swells[i] = high_product(turn, (int16_t)((turn >> 15 ^ turn) ^ INT16_MAX));
        }
        for (int32_t i = 0; i < count; i++) {
            int16_t swell = swells[i];
            sways[i] = (int16_t)((w ? sways[i] : 0) + (w % 2 ? swell : -swell));
            drift->x[i] = (int16_t)(drift->x[i] + high_product(swell, push_x));
            drift->y[i] = (int16_t)(drift->y[i] + high_product(swell, push_y));
        }
    }
}

void motes_drift(const Motes *motes, const Current *current, Drift *drift) {
    carry(motes, current, drift);
}

/* The marks of TROOP_LANES troops, as bits. A product gathers those of eight in its top byte. */
static uint64_t bits_of(const uint8_t *marks) {
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (int i = 0; i < TROOP_LANES; i += 8) {
        uint64_t eight = 0;
        memcpy(&eight, marks + i, sizeof eight);
        bits |= eight * 0x0102040810204080U >> 56 << i;
    }
    return bits;
}

int32_t span_list_marked(const TroopSpan *span, const uint8_t *marks, uint16_t *restrict indices) {
    int32_t count = 0;
    for (int32_t first = 0; first < span->count; first += 2 * TROOP_LANES) {
        int32_t left = min_i32(span->count - first, 2 * TROOP_LANES);
        uint64_t bits = bits_of(marks + first);
        bits |= left > TROOP_LANES ? bits_of(marks + first + TROOP_LANES) << TROOP_LANES : 0;
        for (bits &= UINT64_MAX >> (2 * TROOP_LANES - left); bits; bits &= bits - 1) {
            indices[count++] = (uint16_t)(first + __builtin_ctzll(bits));
        }
    }
    return count;
}
