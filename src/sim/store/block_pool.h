/* Where blocks get their memory. It is taken in slabs and kept until the match ends, so a tick
 * allocates only when there are more troops than ever before. */
#pragma once

#include "sim/store/block.h"

/* Each has four times the room of the last. */
enum { BLOCK_SIZES = 3, LEAST_ROOM = BLOCK_TROOPS >> 2 * (BLOCK_SIZES - 1) };

/* Start from zero. */
typedef struct BlockPool {
    struct Slab *slab;
    void *spare[BLOCK_SIZES];
} BlockPool;

/* An empty block with the least room that holds so many. No memory means that there was none. */
Block block_pool_take(BlockPool *pool, int32_t troops, int64_t *allocations);

void block_pool_return(BlockPool *pool, const Block *block);

/* Frees it all, whether returned or not. */
void block_pool_free(BlockPool *pool);
