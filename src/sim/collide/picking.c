#include "sim/collide/picking.h"

#include "sim/store/garrison.h"

/* Counting takes this many troops at a time, and loads for all of them first. Many processors hold
 * up a load until they know where every earlier store goes. */
enum { BATCH = 8 };

static void count_cells(const Pick *picks, const Pick *end, int32_t *counts) {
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

/* In a pile, each count would wait for the last one in its cell. So a block that stands in few
 * cells is counted a cell at a time. False if it stands in more. */
static bool count_pile(const Engine *engine, const Block *block, const Pick *picks,
                       int32_t *counts) {
    enum { SHIFT = CELL_SHIFT - QUARTER_SHIFT, PILE_CELLS = 9 };
    const ContestMap *map = &engine->grid->map;
    Point origin = in_quarters((Point){WORLD_HALF + map->drift.x, WORLD_HALF + map->drift.y});
    Point least = {(block->bounds.left + origin.x) >> SHIFT,
                   (block->bounds.bottom + origin.y) >> SHIFT};
    Point most = {(block->bounds.right + origin.x) >> SHIFT,
                  (block->bounds.top + origin.y) >> SHIFT};
    if ((most.x - least.x + 1) * (most.y - least.y + 1) > min_i32(PILE_CELLS, block->picked / 32)) {
        return false;
    }
    for (int32_t y = least.y; y <= most.y; y++) {
        for (int32_t x = least.x; x <= most.x; x++) {
            int32_t contest = map->numbers[CONTEST_MAP_MARGIN + y / 8 * TILES_ACROSS + x / 8];
            int32_t cell = contest * TILE_CELLS + y % 8 * 8 + x % 8;
            counts[cell] += engine->kernels->count_in_cell(picks, block->picked, cell);
        }
    }
    return true;
}

static int64_t count_blocks(const Sim *sim, Share share) {
    Engine *engine = sim->engine;
    const Grid *grid = engine->grid;
    int32_t next = 0;
    for (int32_t i = 0; i < share.first; i++) {
        next += engine->roster.entries[i].troops + TROOP_LANES;
    }
    int64_t troops = 0, picked = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        RosterEntry *entry = &engine->roster.entries[i];
        Block *block = entry->block;
        const Block *ahead = roster_ahead(&engine->roster, i, share.end);
        garrison_catch_up(sim, entry->run, block, ahead);
        Pick *picks = grid->picks + next;
        engine->kernels->pick(block, &grid->map, picks, ahead);
        int32_t *counts =
            grid->counts[share.index] + grid_cells(grid, grid->contests, entry->run->faction - 1);
        if (!count_pile(engine, block, picks, counts)) {
            count_cells(picks, picks + block->picked, counts);
        }
        entry->first_pick = next;
        next += (block->picked + TROOP_LANES - 1) & -TROOP_LANES;
        picked += block->picked;
        troops += block->count;
    }
    __atomic_fetch_add(&engine->work.counted, picked, __ATOMIC_RELAXED);
    return troops + 2 * picked;
}

void picking_count(const Sim *sim) {
    engine_share(sim, count_blocks, NULL, sim->engine->roster.count, sim->engine->grid->shares);
}

const Lures *picking_lures(const Engine *engine, const RosterEntry *entry, Lures *lures) {
    const Grid *grid = engine->grid;
    Block *block = entry->block;
    if (!block->watched || grid->contest_count == 0) {
        return NULL;
    }
    if (block->shuffled) {
        _Alignas(64) Pick picks[BLOCK_TROOPS];
        TileBox box = tile_box_of(block->bounds, grid->map.drift, 0);
        block->picked = 0;
        if (tile_set_meets(&grid->map.tiles, box)) {
            engine->kernels->pick(block, &grid->map, picks, block);
        }
    }
    if (block->picked == 0) {
        return NULL;
    }
    engine->kernels->lure(block, grid->lures + grid_side(grid, entry->run->faction - 1), lures);
    return lures;
}
