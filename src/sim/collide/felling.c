#include "sim/collide/felling.h"

#include "sim/store/army.h"

enum { CONTESTS_A_SHARE = 200, AGES_A_SHARE = 8192, AHEAD = 2, TILE_WORK = 12, AGE_WORK = 4 };

/* What the steps of one pass share. */
typedef struct Felling {
    int32_t ages;                          /* the places given out in the grid's `ages` */
    Age limits[MAX_WORKERS][MAX_FACTIONS]; /* no troop so young is spared, in each share's cells */
    int64_t fallen[FACTION_SLOTS];
} Felling;

/* Turns each share's count in some cells into the place of its first age. Returns the next place.
 */
static int32_t deal_places(const Grid *grid, int32_t first, uint64_t cells, int32_t place) {
    for (; cells; cells &= cells - 1) {
        for (int share = 0; share < grid->shares; share++) {
            int32_t *count = &grid->counts[share][first + __builtin_ctzll(cells)];
            place += *count;
            *count = place - *count;
        }
    }
    return place;
}

static int32_t troops_in(const Grid *grid, int32_t first, uint64_t cells) {
    int32_t troops = 0;
    for (; cells; cells &= cells - 1) {
        for (int share = 0; share < grid->shares; share++) {
            troops += grid->counts[share][first + __builtin_ctzll(cells)];
        }
    }
    return troops;
}

/* Afterward the shares' tables are empty but for the parted cells. */
static void find_losses(const Sim *sim, Felling *felling, Contest *contest, int side) {
    const Grid *grid = sim->engine->grid;
    int32_t first = grid_cells(grid, contest, side);
    uint64_t *losing = &grid->losing[first / TILE_CELLS];
    *losing = 0;
    if (!contest->clashed && !contest->struck) {
        for (int share = 0; contest->cells[side] && share < grid->shares; share++) {
            sim->engine->kernels->clear_counts(grid->counts[share] + first);
        }
    } else if (contest->present >> side & 1) {
        *losing = sim->engine->kernels->find_losses(grid->survivors + first, grid->counts,
                                                    grid->shares, first, &contest->cells[side]);
    }
    uint64_t parted = grid->parted[first / TILE_CELLS] = *losing & contest->cells[side];
    if (parted) {
        contest->ages[side] =
            __atomic_fetch_add(&felling->ages, troops_in(grid, first, parted), __ATOMIC_RELAXED);
        deal_places(grid, first, parted, contest->ages[side]);
    }
}

static int64_t find_all_losses(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    for (int32_t i = share.first + 1; i <= share.end; i++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            find_losses(sim, share.context, &grid->contests[i], side);
        }
    }
    return (int64_t)TILE_WORK * (grid->shares + 1) * (share.end - share.first);
}

static void gather_ages(const Grid *grid, const RosterEntry *entry, int32_t *counts) {
    const Block block = *entry->block;
    int32_t *places = counts + grid_cells(grid, grid->contests, entry->run->faction - 1);
    Age *ages = grid->ages;
    /* A place is kept at hand while its cell comes up again and again, as in a pile. */
    int32_t *last = places, place = 0;
    for (const Pick *pick = grid->picks + entry->first_pick, *end = pick + block.chosen; pick < end;
         pick++) {
        if (places + (*pick >> PICK_CELL_SHIFT) != last) {
            last = places + (*pick >> PICK_CELL_SHIFT);
            place = *last;
        }
        ages[place++] = block_age(&block, *pick & PICK_INDEX_MASK);
        *last = place;
    }
}

/* Unless it is inlined, gcc drops it as having no effect. */
static inline __attribute__((always_inline)) void fetch_ages(const Grid *grid,
                                                             const RosterEntry *entry) {
    const Block *block = entry->block;
    const Pick *picks = grid->picks + entry->first_pick;
    for (int32_t i = 0; i < min_i32(block->chosen, BLOCK_TROOPS / 32); i++) {
        __builtin_prefetch(block_column(block, COLUMN_AGE_LOW) + (picks[i] & PICK_INDEX_MASK));
        __builtin_prefetch(block_column(block, COLUMN_AGE_HIGH) + (picks[i] & PICK_INDEX_MASK));
    }
}

/* Fells all in losing cells, for now. */
static int64_t sift_block(const Engine *engine, const RosterEntry *entry) {
    const Grid *grid = engine->grid;
    int32_t side = grid_side(grid, entry->run->faction - 1);
    entry->block->chosen = 0;
    if (entry->block->picked == 0) {
        return 1;
    }
    engine->kernels->sift(entry->block, grid->picks + entry->first_pick, grid->losing + side,
                          grid->parted + side);
    fetch_ages(grid, entry);
    return entry->block->picked + AGE_WORK * entry->block->fallen;
}

static int64_t sift_blocks(const Sim *sim, Share share) {
    const Engine *engine = sim->engine;
    const RosterEntry *entries = engine->roster.entries;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end + AHEAD; i++) {
        if (i + AHEAD < share.end) {
            block_fetch_choice(entries[i + AHEAD].block);
        }
        work += i < share.end ? sift_block(engine, &entries[i]) : 0;
        if (i - AHEAD >= share.first) {
            gather_ages(engine->grid, &entries[i - AHEAD], engine->grid->counts[share.index]);
        }
    }
    return work;
}

/* Turns the survivors of each parted cell into the age from which its troops fall. */
static int64_t part_cells(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    Age limits[MAX_FACTIONS] = {0};
    int64_t work = 0;
    for (Contest *contest = grid->contests + share.first + 1; contest <= grid->contests + share.end;
         contest++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            int32_t place = contest->ages[side];
            for (uint64_t cells = grid->parted[grid_side(grid, side) + (contest - grid->contests)];
                 cells; cells &= cells - 1) {
                int32_t cell = grid_cells(grid, contest, side) + __builtin_ctzll(cells);
                int32_t *left = &grid->survivors[cell], end = grid->counts[grid->shares - 1][cell];
                *left = sim->engine->kernels->part_ages(grid->ages + place, end - place, *left, 0,
                                                        sim->engine->armies[side + 1].next_age - 1);
                limits[side] = max_i32(limits[side], *left);
                for (int table = 0; table < grid->shares; table++) {
                    grid->counts[table][cell] = 0;
                }
                work += AGE_WORK + end - place;
                place = end;
            }
        }
    }
    memcpy(((Felling *)share.context)->limits[share.index], limits, sizeof limits);
    return work;
}

static void spare_oldest(const Engine *engine, const RosterEntry *entry) {
    const Grid *grid = engine->grid;
    const Block block = *entry->block;
    const Age *limits = grid->survivors + grid_cells(grid, grid->contests, entry->run->faction - 1);
    uint16_t spared[BLOCK_TROOPS];
    int32_t count = 0;
    for (const Pick *pick = grid->picks + entry->first_pick, *end = pick + block.chosen; pick < end;
         pick++) {
        spared[count] = *pick & PICK_INDEX_MASK;
        count += block_age(&block, *pick & PICK_INDEX_MASK) < limits[*pick >> PICK_CELL_SHIFT];
    }
    if (count > 0) {
        engine->kernels->toggle(entry->block, spared, count);
        entry->block->fallen -= count;
    }
}

static int64_t fell_blocks(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    const RosterEntry *entries = sim->engine->roster.entries;
    Felling *felling = share.context;
    int32_t fallen = 0;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const RosterEntry *entry = &entries[i];
        if (i + 2 * AHEAD < share.end) {
            __builtin_prefetch(grid->picks + entry[2 * AHEAD].first_pick);
            block_fetch_choice(entry[AHEAD].block);
            fetch_ages(grid, entry + AHEAD);
        }
        Block *block = entry->block;
        work += AGE_WORK * block->chosen;
        if (block->oldest < felling->limits[0][entry->run->faction - 1]) {
            spare_oldest(sim->engine, entry);
        }
        fallen += block->fallen;
        /* A few may wait for the block's next flight, which has it at hand. */
        if (run_is_garrison(entry->run) || block->fallen > block->count / TROOPS_A_HOLE) {
            block_sweep(block, sim->engine->kernels);
        }
        if (fallen > 0 && (i + 1 == share.end || entry[1].run != entry->run)) {
            army_bury(sim, entry->run, fallen);
            __atomic_fetch_add(&felling->fallen[entry->run->faction], fallen, __ATOMIC_RELAXED);
            fallen = 0;
        }
    }
    return work;
}

void felling_run(Sim *sim, bool clashed) {
    const Grid *grid = sim->engine->grid;
    Felling felling = {0};
    int32_t contests = grid->contest_count, blocks = sim->engine->roster.count;
    int shares = engine_shares(sim, (int64_t)contests * grid->shares, CONTESTS_A_SHARE);
    engine_share(sim, find_all_losses, &felling, contests, shares);
    if (!clashed) {
        return;
    }
    engine_share(sim, sift_blocks, NULL, blocks, grid->shares);
    shares = engine_shares(sim, felling.ages, AGES_A_SHARE);
    engine_share(sim, part_cells, &felling, contests, shares);
    for (int share = 1; share < shares; share++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            felling.limits[0][side] = max_i32(felling.limits[0][side], felling.limits[share][side]);
        }
    }
    engine_share_roster(sim, fell_blocks, &felling);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        sim->factions[faction].alive -= felling.fallen[faction];
        sim->factions[faction].fought += felling.fallen[faction];
    }
}
