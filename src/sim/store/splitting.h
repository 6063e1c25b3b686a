/* Taking troops out of a block. */
#pragma once

#include "sim/simd/kernels.h"

/* Removes the chosen troops. They go into `out`, an empty block of full size, unless it is NULL. */
void block_split(Block *block, const Kernels *kernels, Block *out);

/* Removes the fallen. That waits until something needs the block, and so has it at hand. */
static inline void block_sweep(Block *block, const Kernels *kernels) {
    if (block->fallen > 0) {
        block->chosen = block->fallen;
        block->fallen = 0;
        block_split(block, kernels, NULL);
    }
}
