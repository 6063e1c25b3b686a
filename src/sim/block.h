/* The unit of storage and of work: a run of one faction's troops, oldest first, small enough to
 * stay in the processor's nearest cache while a phase works on it. */
#pragma once

#include "sim/tiles.h"
#include "sim/troops.h"

/* Not a power of two, so that the arrays below do not all fall on the same cache sets. */
enum { BLOCK_TROOPS = 1280 };

typedef struct Columns {
    /* What a troop is. */
    _Alignas(64) int32_t x[BLOCK_TROOPS];
    int32_t y[BLOCK_TROOPS];
    Goal goal[BLOCK_TROOPS];
    uint32_t trait[BLOCK_TROOPS];
    /* Worked out anew in each tick. */
    Step step[BLOCK_TROOPS];
    uint32_t cell[BLOCK_TROOPS]; /* after picking, the cells of the picked troops only */
    uint16_t picked[BLOCK_TROOPS + TROOP_LANES]; /* the troops that the next phase must look at */
    struct Columns *next_spare;
} Columns;

typedef struct Block {
    Columns *troops;
    const Columns *ahead; /* those of the next block, to fetch from memory in good time */
    int32_t count;        /* the fallen included */
    int32_t fallen;       /* they keep their places until the next tick's flight */
    int32_t picked;
    TileBox box;
    bool contested; /* some troop may have a lure to veer toward */
} Block;

static inline int32_t block_alive(const Block *block) {
    return block->count - block->fallen;
}
