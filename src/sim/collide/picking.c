#include "sim/collide/picking.h"

#include "sim/store/garrison.h"

/* Loops that store to scattered places take this many troops at a time, and load for all of them
 * first. Many processors hold up a load until they know where every earlier store goes. */
enum { BATCH = 8 };

static void count_cells(const Block *block, int32_t *counts) {
    const Pick *picks = block_picks(block), *end = picks + block->picked;
    for (; end - picks >= BATCH; picks += BATCH) {
        uint32_t cell[BATCH];
#pragma GCC unroll 8
        for (int i = 0; i < BATCH; i++) {
            cell[i] = picks[i] >> PICK_CELL_SHIFT;
        }
#pragma GCC unroll 8
        for (int i = 0; i < BATCH; i++) {
            counts[cell[i]]++;
        }
    }
    for (; picks < end; picks++) {
        counts[*picks >> PICK_CELL_SHIFT]++;
    }
}

static int64_t count_blocks(const Sim *sim, Share share) {
    Engine *engine = sim->engine;
    const Grid *grid = engine->grid;
    int64_t troops = 0, picked = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const Post *post = &engine->roster.posts[i];
        const Block *ahead = roster_ahead(&engine->roster, i);
        garrison_catch_up(sim, post->run, post->block, ahead);
        engine->kernels->pick(post->block, grid->drift, grid->contest_in + GRID_MARGIN, ahead);
        count_cells(post->block, grid->counts[share.index] +
                                     grid_cells(grid, grid->contests, post->run->faction - 1));
        troops += post->block->count;
        picked += post->block->picked;
    }
    __atomic_fetch_add(&engine->work.counted, picked, __ATOMIC_RELAXED);
    return troops + 2 * picked;
}

void picking_count(const Sim *sim) {
    engine_share(sim, count_blocks, NULL, sim->engine->roster.count, sim->engine->grid->shares);
}

const Goal *picking_lures(const Engine *engine, const Post *post, Goal *lures) {
    const Grid *grid = engine->grid;
    Block *block = post->block;
    if (!block->watched || grid->contest_count == 0) {
        return NULL;
    }
    if (block->shuffled) {
        block->picked = 0;
        if (tile_set_meets(&grid->contested, tile_box_of(block->bounds, grid->drift, 0))) {
            engine->kernels->pick(block, grid->drift, grid->contest_in + GRID_MARGIN, block);
        }
    }
    if (block->picked == 0) {
        return NULL;
    }
    const Goal *by_contest = grid->lures + grid_side(grid, post->run->faction - 1);
    memset(lures, 0,
           (size_t)(block->count + TROOP_LANES - 1) / TROOP_LANES * TROOP_LANES * sizeof *lures);
    const Pick *picks = block_picks(block), *end = picks + block->picked;
    for (; end - picks >= BATCH / 2; picks += BATCH / 2) {
        Goal lure[BATCH / 2];
        Pick pick[BATCH / 2];
#pragma GCC unroll 4
        for (int i = 0; i < BATCH / 2; i++) {
            pick[i] = picks[i];
            lure[i] = by_contest[pick[i] >> PICK_CONTEST_SHIFT];
        }
#pragma GCC unroll 4
        for (int i = 0; i < BATCH / 2; i++) {
            lures[pick[i] & PICK_INDEX_MASK] = lure[i];
        }
    }
    for (; picks < end; picks++) {
        lures[*picks & PICK_INDEX_MASK] = by_contest[*picks >> PICK_CONTEST_SHIFT];
    }
    return lures;
}
