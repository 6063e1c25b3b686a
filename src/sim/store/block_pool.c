#include "sim/store/block_pool.h"

#include <string.h>

#include "platform/pages.h"

enum {
    /* Small matches start by the thousand, and must not pay for clearing huge pages. */
    SMALL_SLAB = 120 << 10,
    SMALL_SLABS = 32,
};

typedef struct Slab {
    struct Slab *older;
    int32_t number;
    size_t size, taken;
    _Alignas(64) uint8_t bytes[];
} Slab;

static bool add_slab(BlockPool *pool) {
    int32_t number = pool->slab ? pool->slab->number + 1 : 0;
    bool huge = number >= SMALL_SLABS;
    size_t size = huge ? 4 * HUGE_PAGE : SMALL_SLAB;
    Slab *slab = pages_allocate(huge ? HUGE_PAGE : _Alignof(Slab), size);
    if (!slab) {
        return false;
    }
    if (huge) {
        pages_prefer_huge(slab, size);
    }
    *slab = (Slab){pool->slab, number, size - sizeof *slab, 0};
    pool->slab = slab;
    return true;
}

Block block_pool_take(BlockPool *pool, int32_t troops, int64_t *allocations) {
    int size = 0;
    while (LEAST_ROOM << 2 * size < troops) {
        size++;
    }
    int32_t room = LEAST_ROOM << 2 * size;
    void *memory = pool->spare[size];
    if (memory) {
        memcpy((void *)&pool->spare[size], memory, sizeof memory);
        return block_empty(memory, room);
    }
    if (!pool->slab || pool->slab->size - pool->slab->taken < BLOCK_BYTES(room)) {
        ++*allocations;
        if (!add_slab(pool)) {
            return (Block){0};
        }
    }
    memory = memset(pool->slab->bytes + pool->slab->taken, 0, BLOCK_BYTES(room));
    pool->slab->taken += BLOCK_BYTES(room);
    return block_empty(memory, room);
}

void block_pool_return(BlockPool *pool, const Block *block) {
    void **spare = &pool->spare[__builtin_ctz((unsigned)block->room / LEAST_ROOM) / 2];
    memcpy(block->memory, (void *)spare, sizeof *spare);
    *spare = block->memory;
}

void block_pool_free(BlockPool *pool) {
    while (pool->slab) {
        Slab *older = pool->slab->older;
        pages_free(pool->slab);
        pool->slab = older;
    }
}
