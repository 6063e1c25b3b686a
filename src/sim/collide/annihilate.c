#include "sim/collide/annihilate.h"

#include "sim/collide/melee.h"

#define FIRST_COLUMN EACH_BYTE
#define LAST_COLUMN 0x8080808080808080U
#define EVEN_COLUMNS 0x5555555555555555U
#define EVEN_ROWS 0x00FF00FF00FF00FFU

typedef enum Direction { EAST, NORTH, NORTH_EAST, NORTH_WEST } Direction;

enum { ROUNDS = 2 * DIRECTIONS };

static void note_clash(Contest *contest, int32_t cell, uint32_t fallen, unsigned sides) {
    contest->fallen += (int32_t)fallen;
    contest->last_cell = cell;
    contest->clashed |= (uint8_t)sides;
}

/* Leaves at most one faction in each cell of a tile. */
static void cancel_within_cells(Sim *sim, Contest *contest) {
    Grid *grid = sim->engine->grid;
    uint64_t *cells = grid_holding(grid, contest->tile)->cells;
    int32_t first = contest->tile * TILE_CELLS;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        if (contest->present >> side & 1) {
            cells[side] = sim->engine->kernels->occupied(grid->counts[side] + first);
        }
    }
    uint64_t shared = (cells[0] & cells[1]) | ((cells[0] | cells[1]) & cells[2]);
    for (; shared; shared &= shared - 1) {
        int spot = __builtin_ctzll(shared);
        int32_t cell = first + spot;
        uint32_t left[] = {grid->counts[0][cell], grid->counts[1][cell], grid->counts[2][cell]};
        melee_resolve(left, sim, cell_centre(cell, grid->drift));
        for (int side = 0; side < MAX_FACTIONS; side++) {
            uint32_t before = grid->counts[side][cell];
            note_clash(contest, cell, before - left[side], (unsigned)(before != 0) << side);
            grid->counts[side][cell] = left[side];
            cells[side] &= ~((uint64_t)(left[side] == 0) << spot);
        }
        sim->engine->work.cancelled++;
    }
}

static uint64_t from_the_east(uint64_t here, uint64_t east) {
    return (here >> 1 & ~LAST_COLUMN) | (east << 7 & LAST_COLUMN);
}

/* The cells of a tile whose neighbour to the north holds a side. */
static uint64_t from_the_north(const Holding *tile, int side) {
    return tile->cells[side] >> 8 | tile[TILES_ACROSS].cells[side] << 56;
}

/* Finds the cells that touch an enemy in each direction, and says whether there are any. */
static bool find_touching(Grid *grid, Contest *contest) {
    const Holding *tile = grid_holding(grid, contest->tile);
    uint64_t everyone = tile->cells[0] | tile->cells[1] | tile->cells[2];
    uint64_t *touching = contest->touching;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        uint64_t enemies = everyone & ~tile->cells[side];
        uint64_t north = from_the_north(tile, side);
        uint64_t north_west =
            (north << 1 & ~FIRST_COLUMN) | (from_the_north(tile - 1, side) >> 7 & FIRST_COLUMN);
        touching[EAST] |= enemies & from_the_east(tile->cells[side], tile[1].cells[side]);
        touching[NORTH] |= enemies & north;
        touching[NORTH_EAST] |= enemies & from_the_east(north, from_the_north(tile + 1, side));
        touching[NORTH_WEST] |= enemies & north_west;
    }
    return touching[EAST] | touching[NORTH] | touching[NORTH_EAST] | touching[NORTH_WEST];
}

static int32_t neighbour_of(int32_t cell, Direction direction) {
    int32_t column = (cell & 7) + (direction == NORTH_WEST ? -1 : direction != NORTH);
    int32_t row = (cell >> 3 & 7) + (direction != EAST);
    int32_t tile = (cell >> 6) + (column >> 3) + (row >> 3) * TILES_ACROSS;
    return tile * TILE_CELLS + (row & 7) * 8 + (column & 7);
}

/* The side that holds a cell; side 0 if it has been emptied, whose count is then 0. */
static int side_in(Grid *grid, int32_t cell) {
    const uint64_t *cells = grid_holding(grid, cell >> 6)->cells;
    return (int)((cells[1] >> (cell & 63) & 1) + (cells[2] >> (cell & 63) & 1) * 2);
}

static void take_from(Grid *grid, int side, int32_t cell, uint32_t troops) {
    uint32_t left = grid->counts[side][cell] -= troops;
    grid_holding(grid, cell >> 6)->cells[side] &= ~((uint64_t)(left == 0) << (cell & 63));
}

/* A round is one direction from every other column or row. Its pairs of cells are disjoint, so the
 * order in which they are taken cannot matter. */
static void cancel_round(Engine *engine, int round) {
    Grid *grid = engine->grid;
    Direction direction = (Direction)(round / 2);
    uint64_t even = direction == NORTH ? EVEN_ROWS : EVEN_COLUMNS;
    uint64_t starts = round % 2 ? ~even : even;
    for (int32_t i = 0; i < grid->touching_count; i++) {
        Contest *contest = &grid->contests[grid->touching[i]];
        const uint64_t *cells = grid_holding(grid, contest->tile)->cells;
        uint64_t pairs = contest->touching[direction] & starts & (cells[0] | cells[1] | cells[2]);
        for (; pairs; pairs &= pairs - 1) {
            int32_t cell = contest->tile * TILE_CELLS + __builtin_ctzll(pairs);
            int32_t other = neighbour_of(cell, direction);
            int side = side_in(grid, cell);
            int enemy = side_in(grid, other);
            uint32_t troops = (uint32_t)min_i32((int32_t)grid->counts[side][cell],
                                                (int32_t)grid->counts[enemy][other]);
            if (troops > 0) {
                take_from(grid, side, cell, troops);
                take_from(grid, enemy, other, troops);
                note_clash(contest, cell, 2 * troops, 1U << side | 1U << enemy);
                engine->work.cancelled++;
            }
        }
    }
}

static void cancel_between_cells(Sim *sim) {
    int rounds[ROUNDS] = {0};
    Random luck = {engine_luck(sim, (Point){0, 0})};
    for (int i = 1; i < ROUNDS; i++) {
        int32_t place = random_below(&luck, i + 1);
        rounds[i] = rounds[place];
        rounds[place] = i;
    }
    for (int i = 0; i < ROUNDS; i++) {
        cancel_round(sim->engine, rounds[i]);
    }
}

/* One event for each tile with a clash; in a vast melee, one for each few tiles. */
static void log_clashes(Sim *sim) {
    const Grid *grid = sim->engine->grid;
    int32_t tiles_an_event = grid->contest_count / MOST_CLASH_EVENTS + 1;
    Event clash = {.kind = EVENT_CLASH, .star = NO_STAR};
    for (int32_t i = 0, tiles = 0; i < grid->contest_count; i++) {
        const Contest *contest = &grid->contests[i];
        if (contest->fallen > 0) {
            clash.at = cell_centre(contest->last_cell, grid->drift);
            clash.count += contest->fallen;
            clash.factions |= (uint8_t)(contest->clashed << 1);
            tiles++;
        }
        if (tiles == tiles_an_event || (tiles > 0 && i == grid->contest_count - 1)) {
            engine_log(sim, clash);
            clash.count = tiles = clash.factions = 0;
        }
    }
}

void annihilate_counts(Sim *sim) {
    Grid *grid = sim->engine->grid;
    for (int32_t i = 0; i < grid->contest_count; i++) {
        cancel_within_cells(sim, &grid->contests[i]);
    }
    grid->touching_count = 0;
    for (int32_t i = 0; i < grid->contest_count; i++) {
        grid->touching[grid->touching_count] = i;
        grid->touching_count += find_touching(grid, &grid->contests[i]);
    }
    if (grid->touching_count > 0) {
        cancel_between_cells(sim);
    }
    log_clashes(sim);
}
