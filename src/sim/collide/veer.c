#include "sim/collide/veer.h"

#include "sim/flight.h"

enum { CONTESTS_A_SHARE = 60, CONTEST_WORK = 30 };

/* Counts a side's cells in a tile, and finds the mean of their centres. Each byte is a row, so the
 * sums over rows and columns come from adding bits within bytes. */
static void find_focus(Contest *contest, int side, Point first) {
    uint64_t cells = contest->cells[side];
    uint64_t odd = cells >> 1 & EACH_BYTE * 0x55;
    uint64_t twos = cells - odd;
    uint64_t upper_twos = twos >> 2 & EACH_BYTE * 0x33;
    uint64_t fours = (twos & EACH_BYTE * 0x33) + upper_twos;
    uint64_t upper_fours = fours >> 4 & EACH_BYTE * 0x0F;
    uint64_t in_row = (fours & EACH_BYTE * 0x0F) + upper_fours;
    uint64_t within_fours =
        (odd & EACH_BYTE * 0x11) + (odd >> 2 & EACH_BYTE * 0x11) + 2 * upper_twos;
    uint64_t columns_in_row = (within_fours & EACH_BYTE * 0x0F) +
                              (within_fours >> 4 & EACH_BYTE * 0x0F) + 4 * upper_fours;
    uint32_t count = (uint32_t)(in_row * EACH_BYTE >> 56);
    uint32_t columns = (uint32_t)(columns_in_row * EACH_BYTE >> 56);
    uint32_t rows = (uint32_t)(in_row * 0x0001020304050607U >> 56);
    contest->spread[side] = (int32_t)count;
    contest->focus[side] = (Point){first.x + (int32_t)((columns << CELL_SHIFT) / count),
                                   first.y + (int32_t)((rows << CELL_SHIFT) / count)};
}

/* The draw of one enemy's foci in sight: the nearer and the wider, the stronger. */
typedef struct Pull {
    int64_t x, y, weight;
} Pull;

static Pull pull_of(const Contest *const around[9], Point from, int enemy) {
    Pull pull = {0};
    for (int i = 0; i < 9; i++) {
        const Contest *other = around[i];
        if (!other->cells[enemy]) {
            continue;
        }
        Point focus = other->focus[enemy];
        int64_t nearness = (int64_t)VEER_SIGHT * VEER_SIGHT - point_distance_squared(from, focus);
        int64_t weight = nearness > 0 ? nearness * other->spread[enemy] : 0;
        pull.x += weight * (focus.x - from.x);
        pull.y += weight * (focus.y - from.y);
        pull.weight += weight;
    }
    return pull;
}

static int32_t overshoot(int32_t from, int64_t pull, int64_t weight) {
    int32_t edge = TARGET_EDGE << QUARTER_SHIFT;
    return clamp_i32(from + (int32_t)(VEER_OVERSHOOT * pull / weight), -edge, edge);
}

/* With both enemies in sight, troops turn on the one that has more alive. That makes a three-way
 * fight even itself out; turning on the nearer one lets luck snowball. */
static Goal lure_for(const Sim *sim, const Contest *const around[9], int side) {
    Point from = around[4]->focus[side];
    int first = (side + 1) % MAX_FACTIONS;
    int second = (side + 2) % MAX_FACTIONS;
    Pull pull = pull_of(around, from, first);
    Pull other = pull_of(around, from, second);
    int64_t lead = sim->factions[second + 1].alive - sim->factions[first + 1].alive;
    if (!pull.weight || (other.weight && (lead ? lead > 0 : engine_luck(sim, from) & 1))) {
        pull = other;
    }
    if (!pull.weight) {
        return NO_LURE;
    }
    return lure_make(
        (Point){overshoot(from.x, pull.x, pull.weight), overshoot(from.y, pull.y, pull.weight)});
}

static int64_t find_foci(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    for (int32_t i = share.first + 1; i <= share.end; i++) {
        Contest *contest = &grid->contests[i];
        for (int side = 0; side < MAX_FACTIONS; side++) {
            if (contest->cells[side]) {
                find_focus(contest, side, cell_centre(contest->tile * TILE_CELLS, grid->map.drift));
            }
        }
    }
    return (int64_t)CONTEST_WORK * (share.end - share.first);
}

static int64_t set_lures(const Sim *sim, Share share) {
    const Grid *grid = sim->engine->grid;
    for (int32_t i = share.first + 1; i <= share.end; i++) {
        const Contest *contest = &grid->contests[i];
        const Contest *around[9];
#pragma GCC unroll 9
        for (int near = 0; near < 9; near++) {
            around[near] =
                grid_contest(grid, contest->tile + (near / 3 - 1) * TILES_ACROSS + near % 3 - 1);
        }
        for (int side = 0; side < MAX_FACTIONS; side++) {
            grid->lures[grid_side(grid, side) + i] =
                contest->cells[side] ? lure_for(sim, around, side) : NO_LURE;
        }
    }
    return (int64_t)3 * CONTEST_WORK * (share.end - share.first);
}

void veer_set_lures(Sim *sim) {
    int32_t contests = sim->engine->grid->contest_count;
    int shares = engine_shares(sim, contests, CONTESTS_A_SHARE);
    engine_share(sim, find_foci, NULL, contests, shares);
    engine_share(sim, set_lures, NULL, contests, shares);
}
