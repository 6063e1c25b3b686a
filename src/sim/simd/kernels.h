/* The loops that touch every troop or every cell. There is a scalar set, and a vector set that is
 * compiled once for each width. All give the same results to the bit. */
#pragma once

#include "sim/block.h"
#include "sim/group_sum.h"

/* Where to note the tiles that troops stand in. */
typedef struct Marking {
    uint8_t *tiles; /* or NULL, to work out the addresses and the box alone */
    Point drift;
} Marking;

/* What a block's troops fly by in one tick. */
typedef struct Guidance {
    uint16_t clock;
    const Goal *goals;      /* the block's own, unless the terrain gives them others for now */
    const Goal *lures;      /* one for each troop, or NULL for none */
    const Marking *marking; /* to mark them as well, or NULL */
} Guidance;

typedef struct Kernels {
    /* Closes the gaps left by the fallen. */
    void (*close_gaps)(Block *block);
    /* Flies each troop, and picks those that have arrived. */
    void (*fly)(Block *block, const Guidance *guidance);
    /* Works out each troop's address, and the block's box, and marks those tiles. */
    void (*mark)(Block *block, const Marking *marking);
    /* Picks the living troops whose tile has a contest's number, and lists their cells. */
    void (*pick)(Block *block, const uint16_t *contest_in, int side);
    /* Gives the oldest `limit` troops with goal `from` the goal `to`. Returns how many it did. */
    int32_t (*retarget)(Block *block, Goal from, Goal to, int32_t limit);
    /* Adds the flying troops from `first` on to a sum. Returns the first that it does not admit,
     * or the block's count. */
    int32_t (*gather)(const Block *block, int32_t first, GroupSum *sum);
    /* Adds one tile's counts to its totals, and gives a bit for each total that is not zero. */
    uint64_t (*add_counts)(int32_t *totals, const int32_t *counts);
    /* Gives a tile's troops as many of its places as are left. The counts become those who found
     * none. */
    void (*deal_places)(int32_t *places, int32_t *counts);
} Kernels;

/* Each is NULL where this build or this processor lacks the path. */
const Kernels *kernels_scalar(void);
const Kernels *kernels_128(void);
const Kernels *kernels_avx2(void);

/* The widest of those. */
static inline const Kernels *kernels_best(void) {
    return kernels_avx2() ? kernels_avx2() : kernels_128() ? kernels_128() : kernels_scalar();
}
