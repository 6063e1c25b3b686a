#include "sim/collide/felling.h"

#include "sim/store/army.h"

enum { CONTESTS_A_SHARE = 200, TILE_WORK = 12, AGE_WORK = 4 };

/* What the steps of one pass share. */
typedef struct Felling {
    int32_t ages; /* the places given out in the grid's `ages`; none is 0 */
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

/* Afterward a share's table is zero in just the cells where it can lose nothing. */
static int64_t find_losing_cells(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    Felling *felling = share.context;
    for (Contest *contest = grid->contests + share.first + 1; contest <= grid->contests + share.end;
         contest++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            if (contest->present >> side & 1) {
                int32_t first = grid_cells(grid, contest, side);
                contest->losing[side] =
                    sim->engine->kernels->find_losses(grid->survivors + first, grid->counts,
                                                      grid->shares, first, &contest->cells[side]);
                uint64_t parted = contest->losing[side] & contest->cells[side];
                if (parted) {
                    contest->ages[side] = __atomic_fetch_add(
                        &felling->ages, troops_in(grid, first, parted), __ATOMIC_RELAXED);
                    deal_places(grid, first, parted, contest->ages[side]);
                }
            }
        }
    }
    return (int64_t)TILE_WORK * (grid->shares + 1) * (share.end - share.first);
}

/* Leaves the block's choice with a bit for each pick in a losing cell. */
static int32_t gather_ages(Block *block, int32_t *places, const int32_t *survivors, Age *ages) {
    const Block troops = *block;
    const Pick *picks = block_picks(&troops);
    int32_t chosen = 0;
    for (int32_t first = 0; first < troops.picked; first += 32) {
        uint32_t bits = 0;
#pragma GCC unroll 4
        for (int32_t i = min_i32(first + 32, troops.picked) - 1; i >= first; i--) {
            bits = 2 * bits + (places[picks[i] >> PICK_CELL_SHIFT] != 0);
        }
        block_choice(&troops)[first / 32] = bits;
        for (; bits; bits &= bits - 1, chosen++) {
            Pick pick = picks[first + __builtin_ctz(bits)];
            if (survivors[pick >> PICK_CELL_SHIFT] > 0) {
                ages[places[pick >> PICK_CELL_SHIFT]++] =
                    block_age(&troops, (int32_t)(pick & PICK_INDEX_MASK));
            }
        }
    }
    return block->chosen = chosen;
}

static int64_t gather_all_ages(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const Post *post = &sim->engine->roster.posts[i];
        int32_t first = grid_cells(grid, grid->contests, post->run->faction - 1);
        work += post->block->picked + AGE_WORK * gather_ages(post->block,
                                                             grid->counts[share.index] + first,
                                                             grid->survivors + first, grid->ages);
    }
    return work;
}

/* Turns the survivors of each losing cell into the age from which its troops fall. */
static int64_t part_cells(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    int64_t work = 0;
    for (Contest *contest = grid->contests + share.first + 1; contest <= grid->contests + share.end;
         contest++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            int32_t place = contest->ages[side];
            for (uint64_t cells = contest->losing[side]; cells; cells &= cells - 1) {
                int32_t cell = grid_cells(grid, contest, side) + __builtin_ctzll(cells);
                int32_t *left = &grid->survivors[cell], end = grid->counts[grid->shares - 1][cell];
                if (*left > 0) {
                    *left = sim->engine->kernels->part_ages(grid->ages + place, end - place, *left);
                    work += end - place;
                    place = end;
                }
                for (int table = 0; table < grid->shares; table++) {
                    grid->counts[table][cell] = 0;
                }
                work += AGE_WORK;
            }
        }
    }
    return work;
}

static int32_t fell(Block *block, const Age *limits, const Kernels *kernels) {
    const Block troops = *block;
    const Pick *picks = block_picks(&troops);
    uint32_t *choice = block_choice(&troops);
    uint16_t losers[BLOCK_TROOPS];
    int32_t lost = 0;
    for (int32_t first = 0; first < troops.picked; first += 32) {
        for (uint32_t bits = choice[first / 32]; bits; bits &= bits - 1) {
            int32_t i = first + __builtin_ctz(bits);
            losers[lost] = (uint16_t)i;
            lost += block_age(&troops, (int32_t)(picks[i] & PICK_INDEX_MASK)) >=
                    limits[picks[i] >> PICK_CELL_SHIFT];
        }
    }
    if (lost <= troops.count / TROOPS_A_HOLE) {
        for (int32_t i = lost - 1; i >= 0; i--) {
            block_remove_picked(block, losers[i]);
        }
        return lost;
    }
    memset(choice, 0, CHOICE_WORDS * sizeof *choice);
    for (int32_t i = 0; i < lost; i++) {
        uint32_t troop = picks[losers[i]] & PICK_INDEX_MASK;
        choice[troop / 32] |= 1U << troop % 32;
    }
    block->chosen = lost;
    block_split(block, kernels, NULL);
    return lost;
}

static int64_t fell_blocks(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    Felling *felling = share.context;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const Post *post = &sim->engine->roster.posts[i];
        int32_t faction = post->run->faction;
        work += AGE_WORK * post->block->chosen;
        int32_t lost =
            post->block->chosen == 0
                ? 0
                : fell(post->block, grid->survivors + grid_cells(grid, grid->contests, faction - 1),
                       sim->engine->kernels);
        if (lost > 0) {
            army_bury(sim, post->run, lost);
            __atomic_fetch_add(&felling->fallen[faction], lost, __ATOMIC_RELAXED);
        }
    }
    return work;
}

void felling_run(Sim *sim, bool clashed) {
    const Grid *grid = sim->engine->grid;
    Felling felling = {.ages = 1};
    int32_t contests = grid->contest_count, blocks = sim->engine->roster.count;
    int shares = engine_shares(sim, (int64_t)contests * grid->shares, CONTESTS_A_SHARE);
    engine_share(sim, find_losing_cells, &felling, contests, shares);
    if (!clashed) {
        return;
    }
    engine_share(sim, gather_all_ages, NULL, blocks, grid->shares);
    engine_share(sim, part_cells, NULL, contests, engine_shares(sim, felling.ages, 8192));
    engine_share_roster(sim, fell_blocks, &felling);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        sim->factions[faction].alive -= felling.fallen[faction];
        sim->factions[faction].fought += felling.fallen[faction];
    }
}
