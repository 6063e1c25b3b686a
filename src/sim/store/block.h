/* The unit of storage and of work: some troops of one faction with one goal, in no order, as
 * columns of 16 bits. */
#pragma once

#include <stddef.h>

#include "sim/span.h"

enum {
    BLOCK_TROOPS = SPAN_TROOPS,
    CHOICE_WORDS = BLOCK_TROOPS / 32,
    /* When more than one in so many leave, it is quicker to pack the rest than to fill the holes.
     */
    TROOPS_A_HOLE = 8,
};

/* Flight touches only those before the age. */
typedef enum Column {
    COLUMN_X, /* these three as from_quarters takes them */
    COLUMN_Y,
    COLUMN_REST,
    COLUMN_TRAIT_LOW,
    COLUMN_TRAIT_HIGH,
    COLUMN_STEP,
    COLUMN_AGE_LOW,
    COLUMN_AGE_HIGH,
    COLUMN_CONTEST, /* the number of the one that it was last picked in, or 0 */
    COLUMNS,
} Column;

/* A troop's number in its faction, by birth: the less, the older. No two have the same. */
typedef int32_t Age;

typedef struct Block {
    uint16_t *memory; /* the columns, and the bits of a choice */
    int32_t room;     /* a multiple of TROOP_LANES, up to BLOCK_TROOPS */
    int32_t count;
    int32_t picked; /* by the last collision pass; if none, its contests mean nothing */
    uint16_t least_contest, most_contest; /* of those */
    int32_t chosen; /* by the choice in hand. If that is all or none, the bits mean nothing */
    int32_t fallen; /* they are still counted, and have the bits of the choice, until it is swept */
    Age oldest, youngest; /* none lies outside these */
    Bounds bounds;        /* nor these. A garrison's hold only while it is up to date */
    int32_t tick;         /* that a garrison has flown up to, or from which others may be sorted */
    uint8_t turn;         /* which ticks it flies in, when nothing else makes it */
    bool watched;         /* an enemy may come near one of its troops before the next survey */
    bool shuffled;        /* it has troops that the last collision pass did not see in it */
} Block;

#define BLOCK_BYTES(room)                                                                          \
    ((size_t)(room)*COLUMNS * sizeof(uint16_t) + CHOICE_WORDS * sizeof(uint32_t))

/* For a block on the stack. */
typedef struct BlockMemory {
    _Alignas(64) uint16_t halves[BLOCK_BYTES(BLOCK_TROOPS) / sizeof(uint16_t)];
} BlockMemory;

static inline Block block_empty(uint16_t *memory, int32_t room) {
    return (Block){memory, room, .oldest = INT32_MAX, .bounds = NO_BOUNDS};
}

static inline uint16_t *block_column(const Block *block, int column) {
    return block->memory + (size_t)column * (size_t)block->room;
}

static inline uint32_t *block_choice(const Block *block) {
    return (uint32_t *)(void *)block_column(block, COLUMNS);
}

static inline __attribute__((always_inline)) void block_fetch_choice(const Block *block) {
    __builtin_prefetch(block_choice(block));
    __builtin_prefetch(block_choice(block) + CHOICE_WORDS / 2);
}

static inline int32_t block_choice_words(const Block *block) {
    return (block->count + 31) / 32;
}

static inline Point block_place(const Block *block, int32_t i) {
    return from_quarters((int16_t)block_column(block, COLUMN_X)[i],
                         (int16_t)block_column(block, COLUMN_Y)[i],
                         block_column(block, COLUMN_REST)[i]);
}

static inline uint32_t block_trait(const Block *block, int32_t i) {
    return (uint32_t)block_column(block, COLUMN_TRAIT_HIGH)[i] << 16 |
           block_column(block, COLUMN_TRAIT_LOW)[i];
}

static inline Age block_age(const Block *block, int32_t i) {
    return block_column(block, COLUMN_AGE_HIGH)[i] << 16 | block_column(block, COLUMN_AGE_LOW)[i];
}

static inline void block_put(Block *block, int32_t i, Point at, Step step) {
    int16_t x = (int16_t)in_quarters(at).x, y = (int16_t)in_quarters(at).y;
    block_column(block, COLUMN_X)[i] = (uint16_t)x;
    block_column(block, COLUMN_Y)[i] = (uint16_t)y;
    block_column(block, COLUMN_REST)[i] = (uint16_t)((at.x & REST_MASK) | (at.y & REST_MASK) << 8);
    block_column(block, COLUMN_STEP)[i] = (uint16_t)((uint8_t)step.x | (uint8_t)step.y << 8);
    block->bounds = bounds_join(block->bounds, (Bounds){x, y, x, y});
}

static inline void block_set_age(Block *block, int32_t i, Age age) {
    block_column(block, COLUMN_AGE_LOW)[i] = (uint16_t)age;
    block_column(block, COLUMN_AGE_HIGH)[i] = (uint16_t)(age >> 16);
    block->oldest = min_i32(block->oldest, age);
    block->youngest = max_i32(block->youngest, age);
}

/* There must be room. */
static inline void block_add(Block *block, Point at, uint32_t trait, Age age) {
    int32_t i = block->count++;
    block_put(block, i, at, (Step){0, 0});
    block_column(block, COLUMN_TRAIT_LOW)[i] = (uint16_t)trait;
    block_column(block, COLUMN_TRAIT_HIGH)[i] = (uint16_t)(trait >> 16);
    block_set_age(block, i, age);
    block->watched = block->shuffled = true;
}

/* Widens what a block knows of its troops, for some that come from another. */
void block_inherit(Block *into, const Block *from);

/* Makes the bits say what `chosen` does, when that is all or none. */
void block_spell_choice(Block *block);

/* Moves as many troops as fit from the end of one block to the end of another. */
void block_pour(Block *into, Block *from);
