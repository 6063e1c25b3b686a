#include "sim/collide/annihilate.h"

#include "sim/collide/melee.h"

#define FIRST_COLUMN EACH_BYTE
#define LAST_COLUMN 0x8080808080808080U
#define EVEN_COLUMNS 0x5555555555555555U
#define EVEN_ROWS 0x00FF00FF00FF00FFU

typedef enum Direction { EAST, NORTH, NORTH_EAST, NORTH_WEST } Direction;

enum { ROUNDS = 2 * DIRECTIONS, CONTESTS_A_SHARE = 200, TOUCHING_A_SHARE = 150 };

/* What some steps cost, in looks at a troop. */
enum { TILE_WORK = 12, CLASH_WORK = 16 };

static void resolve_melees(const Sim *sim, Contest *contest, uint64_t shared) {
    static const int32_t nobody[TILE_CELLS];
    const Grid *grid = sim->engine->grid;
    const int32_t *counts[MAX_FACTIONS];
    int32_t *survivors[MAX_FACTIONS];
    for (int side = 0; side < MAX_FACTIONS; side++) {
        survivors[side] = grid->survivors + grid_cells(grid, contest, side);
        counts[side] = contest->cells[side] ? survivors[side] : nobody;
        contest->clashed |= (uint8_t)(((contest->cells[side] & shared) != 0) << side);
    }
    const Point first = cell_centre(contest->tile * TILE_CELLS, grid->map.drift);
    const uint64_t luck = engine_tick_luck(sim);
    uint64_t held[MAX_FACTIONS] = {0};
    uint32_t fallen = 0;
    for (uint64_t cells = shared; cells; cells &= cells - 1) {
        int spot = __builtin_ctzll(cells);
        uint32_t left[] = {counts[0][spot], counts[1][spot], counts[2][spot]};
        fallen += left[0] + left[1] + left[2];
        melee_resolve(left, luck_at(luck, (Point){first.x + (spot % 8 << CELL_SHIFT),
                                                  first.y + (spot / 8 << CELL_SHIFT)}));
#pragma GCC unroll 3
        for (int side = 0; side < MAX_FACTIONS; side++) {
            fallen -= left[side];
            survivors[side][spot] = (int32_t)left[side];
            held[side] |= (uint64_t)(left[side] > 0) << spot;
        }
    }
    for (int side = 0; side < MAX_FACTIONS; side++) {
        contest->cells[side] = (contest->cells[side] & ~shared) | held[side];
    }
    contest->fallen = (int32_t)fallen;
    contest->last_spot = 63 - __builtin_clzll(shared);
    contest->clashes = __builtin_popcountll(shared);
}

/* Adds up the shares' counts in a tile, and leaves at most one faction in each of its cells. */
static void cancel_within_cells(const Sim *sim, Contest *contest) {
    const Grid *grid = sim->engine->grid;
    *contest = (Contest){.tile = contest->tile, .present = contest->present};
    uint64_t *cells = contest->cells;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        int32_t at = grid_cells(grid, contest, side);
        if (contest->present >> side & 1) {
            cells[side] = sim->engine->kernels->sum_counts(grid->survivors + at, grid->counts,
                                                           grid->shares, at);
        }
    }
    uint64_t shared = (cells[0] & cells[1]) | ((cells[0] | cells[1]) & cells[2]);
    if (shared) {
        resolve_melees(sim, contest, shared);
    }
}

static int64_t cancel_within_tiles(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    int64_t work = 0;
    for (int32_t i = share.first + 1; i <= share.end; i++) {
        cancel_within_cells(sim, &grid->contests[i]);
        work += TILE_WORK * grid->shares + CLASH_WORK * grid->contests[i].clashes;
    }
    return work;
}

static uint64_t from_the_east(uint64_t here, uint64_t east) {
    return (here >> 1 & ~LAST_COLUMN) | (east << 7 & LAST_COLUMN);
}

/* The cells of a tile whose neighbour to the north holds a side. */
static uint64_t from_the_north(const Contest *tile, const Contest *north, int side) {
    return tile->cells[side] >> 8 | north->cells[side] << 56;
}

/* Finds the cells that touch an enemy in each direction. */
static void find_touching(const Grid *grid, Contest *tile) {
    const Contest *west = grid_contest(grid, tile->tile - 1);
    const Contest *east = grid_contest(grid, tile->tile + 1);
    const Contest *above[] = {grid_contest(grid, tile->tile + TILES_ACROSS - 1),
                              grid_contest(grid, tile->tile + TILES_ACROSS),
                              grid_contest(grid, tile->tile + TILES_ACROSS + 1)};
    uint64_t everyone = tile->cells[0] | tile->cells[1] | tile->cells[2];
    uint64_t *touching = tile->touching;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        uint64_t enemies = everyone & ~tile->cells[side];
        uint64_t north = from_the_north(tile, above[1], side);
        uint64_t north_west = (north << 1 & ~FIRST_COLUMN) |
                              (from_the_north(west, above[0], side) >> 7 & FIRST_COLUMN);
        touching[EAST] |= enemies & from_the_east(tile->cells[side], east->cells[side]);
        touching[NORTH] |= enemies & north;
        touching[NORTH_EAST] |=
            enemies & from_the_east(north, from_the_north(east, above[2], side));
        touching[NORTH_WEST] |= enemies & north_west;
    }
}

static int64_t find_all_touching(const Sim *sim, Share share) {
    for (int32_t i = share.first + 1; i <= share.end; i++) {
        find_touching(sim->engine->grid, &sim->engine->grid->contests[i]);
    }
    return 2 * TILE_WORK * (share.end - share.first);
}

/* The side that held a cell when the rounds began. */
static int side_in(const Contest *contest, int spot) {
    return (int)((contest->cells[1] >> spot & 1) + (contest->cells[2] >> spot & 1) * 2);
}

static void cancel_pair(const Grid *grid, Contest *contest, int spot, Direction direction) {
    int column = (spot & 7) + (direction == NORTH_WEST ? -1 : direction != NORTH);
    int row = (spot >> 3) + (direction != EAST);
    Contest *other = grid_contest(grid, contest->tile + (column >> 3) + (row >> 3) * TILES_ACROSS);
    int other_spot = (row & 7) * 8 + (column & 7);
    int side = side_in(contest, spot);
    int enemy = side_in(other, other_spot);
    int32_t *ours = grid->survivors + grid_cells(grid, contest, side) + spot;
    int32_t *theirs = grid->survivors + grid_cells(grid, other, enemy) + other_spot;
    int32_t troops = min_i32(*ours, *theirs);
    if (troops > 0) {
        *ours -= troops;
        *theirs -= troops;
        __atomic_store_n(&other->struck, true, __ATOMIC_RELAXED);
        contest->fallen += 2 * troops;
        contest->last_spot = spot;
        contest->clashed |= (uint8_t)(1 << side | 1 << enemy);
        contest->clashes++;
    }
}

/* A round is one direction from every other column or row. Its pairs of cells are disjoint, so the
 * order in which they are taken cannot matter. */
static int64_t cancel_round(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    int round = *(const int *)share.context;
    Direction direction = (Direction)(round / 2);
    uint64_t even = direction == NORTH ? EVEN_ROWS : EVEN_COLUMNS;
    uint64_t starts = round % 2 ? ~even : even;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        Contest *contest = &grid->contests[grid->touching[i]];
        for (uint64_t pairs = contest->touching[direction] & starts; pairs; pairs &= pairs - 1) {
            cancel_pair(grid, contest, __builtin_ctzll(pairs), direction);
            work += CLASH_WORK / 2;
        }
    }
    return work;
}

static void cancel_between_cells(Sim *sim) {
    int rounds[ROUNDS] = {0};
    Random luck = {engine_luck(sim, (Point){0, 0})};
    for (int i = 1; i < ROUNDS; i++) {
        int32_t place = random_below(&luck, i + 1);
        rounds[i] = rounds[place];
        rounds[place] = i;
    }
    Grid *grid = sim->engine->grid;
    int shares = engine_shares(sim, grid->touching_count, TOUCHING_A_SHARE);
    for (int i = 0; i < ROUNDS; i++) {
        engine_share(sim, cancel_round, &rounds[i], grid->touching_count, shares);
    }
}

/* One event for each tile with a clash; in a vast melee, one for each few tiles. */
static bool log_clashes(Sim *sim) {
    const Grid *grid = sim->engine->grid;
    int32_t clashing = 0;
    for (int32_t i = 1; grid->contest_count >= MOST_CLASH_EVENTS && i <= grid->contest_count; i++) {
        clashing += grid->contests[i].fallen > 0;
    }
    int32_t tiles_an_event = clashing / MOST_CLASH_EVENTS + 1;
    int32_t logged = sim->engine->logged;
    Event clash = {.kind = EVENT_CLASH, .star = NO_STAR};
    for (int32_t i = 1, tiles = 0; i <= grid->contest_count; i++) {
        const Contest *contest = &grid->contests[i];
        if (contest->fallen > 0) {
            clash.at =
                cell_centre(contest->tile * TILE_CELLS + contest->last_spot, grid->map.drift);
            clash.count += contest->fallen;
            clash.factions |= (uint8_t)(contest->clashed << 1);
            sim->engine->work.cancelled += contest->clashes;
            tiles++;
        }
        if (tiles == tiles_an_event || (tiles > 0 && i == grid->contest_count)) {
            engine_log(sim, clash);
            clash.count = tiles = clash.factions = 0;
        }
    }
    return sim->engine->logged > logged;
}

bool annihilate_counts(Sim *sim) {
    Grid *grid = sim->engine->grid;
    int32_t contests = grid->contest_count;
    int shares = engine_shares(sim, (int64_t)contests * grid->shares, CONTESTS_A_SHARE);
    engine_share(sim, cancel_within_tiles, NULL, contests, shares);
    engine_share(sim, find_all_touching, NULL, contests, shares);
    grid->touching_count = 0;
    for (int32_t i = 1; i <= contests; i++) {
        const uint64_t *touching = grid->contests[i].touching;
        grid->touching[grid->touching_count] = i;
        grid->touching_count += (touching[0] | touching[1] | touching[2] | touching[3]) != 0;
    }
    if (grid->touching_count > 0) {
        cancel_between_cells(sim);
    }
    engine_count_alone(sim, 6 * contests);
    return log_clashes(sim);
}
