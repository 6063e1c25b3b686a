#include "sim/block_pool.h"

#include <stdlib.h>
#include <string.h>

#include "platform/pages.h"

enum {
    /* Small matches start by the thousand, and must not pay for clearing huge pages. */
    SMALL_SLAB_BLOCKS = 4,
    SMALL_SLABS = 32,
};

typedef struct Slab {
    struct Slab *older;
    int32_t number, taken, room;
    Columns blocks[];
} Slab;

static bool add_slab(Engine *engine) {
    int32_t number = engine->slab ? engine->slab->number + 1 : 0;
    bool huge = number >= SMALL_SLABS;
    size_t size = huge ? 4 * HUGE_PAGE : sizeof(Slab) + SMALL_SLAB_BLOCKS * sizeof(Columns);
    Slab *slab = pages_allocate(huge ? HUGE_PAGE : _Alignof(Slab), size);
    engine->work.allocations++;
    if (!slab) {
        return false;
    }
    if (huge) {
        pages_prefer_huge(slab, size);
    }
    *slab = (Slab){engine->slab, number, 0, (int32_t)((size - sizeof *slab) / sizeof(Columns))};
    engine->slab = slab;
    return true;
}

Columns *block_pool_take(Engine *engine) {
    Columns *troops = engine->spare;
    if (troops) {
        engine->spare = troops->next_spare;
        return troops;
    }
    if ((!engine->slab || engine->slab->taken == engine->slab->room) && !add_slab(engine)) {
        return NULL;
    }
    return memset(&engine->slab->blocks[engine->slab->taken++], 0, sizeof *troops);
}

void block_pool_return(Engine *engine, Columns *troops) {
    troops->next_spare = engine->spare;
    engine->spare = troops;
}

void block_pool_free(Engine *engine) {
    while (engine->slab) {
        Slab *older = engine->slab->older;
        pages_free(engine->slab);
        engine->slab = older;
    }
}
