/* The unit of storage and of work: a run of one faction's troops, oldest first, small enough to
 * stay in the processor's nearest cache while a phase works on it. */
#pragma once

#include "sim/goal.h"
#include "sim/step.h"
#include "sim/tiles.h"

/* Not a power of two, so that the arrays below do not all fall on the same cache sets. */
enum { BLOCK_TROOPS = 1280 };

enum {
    NO_SPOT = 255,
    /* A block in a fight carries its fallen along until they are one in this many, since closing
     * the gaps rewrites all of it. */
    GAP_TOLERANCE = 32,
};

typedef struct Columns {
    /* What a troop is. */
    _Alignas(64) int32_t x[BLOCK_TROOPS];
    int32_t y[BLOCK_TROOPS];
    Goal goal[BLOCK_TROOPS];
    uint32_t trait[BLOCK_TROOPS];
    /* Worked out anew in each tick. */
    Step step[BLOCK_TROOPS];
    uint16_t tile[BLOCK_TROOPS];
    uint8_t spot[BLOCK_TROOPS];                  /* or NO_SPOT for the fallen */
    uint16_t picked[BLOCK_TROOPS + TROOP_LANES]; /* the troops that the next phase must look at */
    uint32_t cell[BLOCK_TROOPS];                 /* of those picked for the collision pass */
    struct Columns *next_spare;
} Columns;

typedef struct Block {
    Columns *troops;
    const Columns *ahead; /* those of the next block, to fetch from memory in good time */
    int32_t count;        /* the fallen included */
    int32_t fallen;       /* they keep their places until the gaps are closed */
    int32_t fallen_when_marked;
    int32_t picked;
    TileBox box;
    bool contested; /* some troop may have a lure to veer toward */
} Block;

static inline int32_t block_alive(const Block *block) {
    return block->count - block->fallen;
}

static inline bool block_needs_closing(const Block *block) {
    return block->fallen > (block->contested ? block->count / GAP_TOLERANCE : 0);
}

/* The oldest living troop; the first if there is none. */
static inline int32_t block_first_alive(const Block *block) {
    for (int32_t i = 0; block->fallen > 0 && i < block->count; i++) {
        if (block->troops->goal[i] != GOAL_FALLEN) {
            return i;
        }
    }
    return 0;
}
