/* A block's troops in lanes, and the arithmetic of their flight. docs/rules.md has it in words. */
#pragma once

#include "sim/flight.h"
#include "sim/simd/kernels.h"
#include "sim/simd/lanes.h"

enum { CACHE_LINE_TROOPS = 32 };

/* Two columns that follow each other. Kernels work on a copy of the Block, which no store can
 * change, so that its members stay in registers. */
HELPER Pairs load_columns(const Block *block, int first, int32_t i) {
    return (Pairs){load(block_column(block, first) + i), load(block_column(block, first + 1) + i)};
}

HELPER Pairs load_rests(const Block *block, int32_t i) {
    Lanes rest = load(block_column(block, COLUMN_REST) + i);
    return (Pairs){rest & REST_MASK, rest >> 8};
}

/* Stores the places that lie `way` steps from `from` in quarter units, and returns their quarters.
 */
HELPER Pairs store_places(const Block *block, int32_t i, Pairs from, Pairs way) {
    Pairs at = {from.x + shifted_down(way.x, QUARTER_SHIFT),
                from.y + shifted_down(way.y, QUARTER_SHIFT)};
    store(block_column(block, COLUMN_X) + i, at.x);
    store(block_column(block, COLUMN_Y) + i, at.y);
    store(block_column(block, COLUMN_REST) + i,
          (way.x & REST_MASK) | (way.y << 8 & REST_MASK << 8));
    return at;
}

HELPER void store_steps(const Block *block, int32_t i, Pairs step) {
    store(block_column(block, COLUMN_STEP) + i, (step.x >> 2 & 0xFF) | (step.y << 6 & 0xFF00));
}

/* As a loop comes to troop `i`, asks for the same part of some columns of the next block. */
HELPER void fetch_ahead(const Block *ahead, int first, int count, int32_t i) {
    if (i % CACHE_LINE_TROOPS == 0 && i < ahead->count) {
#pragma GCC unroll 8
        for (int column = first; column < first + count; column++) {
            __builtin_prefetch(block_column(ahead, column) + i);
        }
    }
}

HELPER uint32_t chosen_bits(const Block *block, int32_t i) {
    return block_choice(block)[i / 32] >> i % 32 & first_bits(LANES);
}

/* Call it for each vector of troops in turn, from the first. */
HELPER void put_chosen_bits(const Block *block, int32_t i, uint32_t bits) {
    uint32_t *word = &block_choice(block)[i / 32];
    *word = i % 32 ? *word | bits << i % 32 : bits;
}

/* The least and the most of some places. */
typedef struct Extent {
    Pairs least, most;
} Extent;

HELPER Extent no_extent(void) {
    return (Extent){{all_lanes(INT16_MAX), all_lanes(INT16_MAX)},
                    {all_lanes(INT16_MIN), all_lanes(INT16_MIN)}};
}

HELPER Extent extended(Extent extent, Pairs at) {
    return (Extent){{least(extent.least.x, at.x), least(extent.least.y, at.y)},
                    {most(extent.most.x, at.x), most(extent.most.y, at.y)}};
}

HELPER Pairs choose_pairs(Lanes mask, Pairs yes, Pairs no) {
    return (Pairs){choose(mask, yes.x, no.x), choose(mask, yes.y, no.y)};
}

HELPER Extent extended_where(Lanes mask, Extent extent, Pairs at) {
    Extent wider = extended(extent, at);
    return (Extent){choose_pairs(mask, wider.least, extent.least),
                    choose_pairs(mask, wider.most, extent.most)};
}

HELPER Bounds extent_bounds(Extent extent) {
    return (Bounds){least_lane(extent.least.x), least_lane(extent.least.y),
                    (int16_t)~least_lane(~extent.most.x), (int16_t)~least_lane(~extent.most.y)};
}

/* What follows is flight.h, lane by lane. */

HELPER Lanes berth_rate(Lanes reach, Lanes trait_low) {
    return FASTEST_ORBIT - (reach >> 3) + (trait_low & 15);
}

HELPER Lanes berth_side(Lanes radius, Lanes angle) {
    Lanes parabola = scaled(angle, 32767 - absolute(angle));
    return scaled(radius, scaled(parabola, mean(absolute(parabola), all_lanes(2 * 12288 - 1))));
}

HELPER Pairs berth(Lanes radius, Lanes angle) {
    return (Pairs){berth_side(radius, angle + 0x4000), berth_side(radius, angle)};
}

/* A step is one unit along a way given in quarter units, or a sixteenth of a way shorter than 16
 * units. The way is first stretched to fill its lanes, and then scaled by its inverse length. */
HELPER Pairs stretched(Pairs way) {
    /* Each table holds 256 minus the stretch that its four bits of the size allow. */
    static const uint8_t high[16] = {0,   248, 252, 252, 254, 254, 254, 254,
                                     255, 255, 255, 255, 255, 255, 255, 255};
    static const uint8_t low[16] = {0,   128, 192, 192, 224, 224, 224, 224,
                                    240, 240, 240, 240, 240, 240, 240, 240};
    Lanes size = absolute(way.x) | absolute(way.y);
    Lanes stretch = 256 - most(look_up(high, size >> 11), look_up(low, size >> 7 & 15));
    return (Pairs){way.x * stretch, way.y * stretch};
}

HELPER Lanes refined(Lanes inverse, Lanes norm) {
    return inverse + scaled(inverse, (1024 - scaled(scaled(inverse, inverse), norm)) << 4);
}

HELPER Lanes inverse_length(Pairs way) {
    /* First guesses at 256 * sqrt(4096 / norm), by the norm's top four bits. */
    static const uint8_t guesses[16] = {0,   0,   228, 193, 170, 154, 142, 132,
                                        124, 117, 112, 107, 102, 98,  95,  92};
    Lanes norm = most(square_high(way.x) + square_high(way.y), all_lanes(SLOWEST_NORM));
    return scaled(refined(refined(look_up(guesses, norm >> 11) << 6, norm), norm), all_lanes(1024));
}

HELPER Pairs step_along(Pairs way, Lanes inverse) {
    return (Pairs){scaled(way.x, inverse), scaled(way.y, inverse)};
}
