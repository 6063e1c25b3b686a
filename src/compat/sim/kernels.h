/* The loops that touch every troop, one block at a time. There is a portable set and a vector set,
 * and they give the same results to the bit. */
#pragma once

#include "compat/sim/block.h"
#include "sim/group_sum.h"

typedef struct Kernels {
    const char *name;
    /* Closes the gaps left by the fallen. */
    void (*close_gaps)(Block *block);
    /* Flies each troop, and picks those that have reached their star. `lures` is by tile. */
    void (*fly)(Block *block, uint16_t clock, const Goal *lures, Point drift);
    /* Works out each living troop's tile and spot, and the block's box, and sets those tiles'
     * marks. */
    void (*mark)(Block *block, uint8_t *marks, Point drift);
    /* Picks the troops whose tile's flag is 1. Some of the fallen may be among them. */
    void (*pick)(Block *block, const uint8_t *flags);
    /* Gives the oldest `limit` troops with goal `from` the goal `to`. Returns how many it did. */
    int32_t (*retarget)(Block *block, Goal from, Goal to, int32_t limit);
    /* Adds the flying troops from `first` on to a sum. Returns the first that it does not admit,
     * or the block's count. */
    int32_t (*gather)(const Block *block, int32_t first, GroupSum *sum);
    /* A bit for each of a tile's counts that is not zero. */
    uint64_t (*occupied)(const uint32_t *counts);
} Kernels;

const Kernels *kernels_portable(void);

/* The vector set, or NULL where the processor has none. */
const Kernels *kernels_vector(void);
