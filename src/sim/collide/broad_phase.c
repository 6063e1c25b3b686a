#include "sim/collide/broad_phase.h"

#include <string.h>

enum {
    SMALL_BOX = 512, /* a box of more tiles than this is not worth searching */
    /* Contests reach one tile, so enemies in one are under 64 units apart. Those that this many
     * tiles do not join are over 96 apart. */
    WATCH_REACH = 3,
    WORDS_A_SHARE = 1000,
};

static uint64_t word_at(const uint8_t *tiles) {
    uint64_t word = 0;
    memcpy(&word, tiles, sizeof word);
    return word;
}

static void word_put(uint8_t *tiles, uint64_t word) {
    memcpy(tiles, &word, sizeof word);
}

void broad_phase_begin(Sim *sim, bool surveying) {
    Grid *grid = sim->engine->grid;
    uint64_t luck = engine_luck(sim, (Point){1, 0});
    grid->last_drift = grid->drift;
    grid->drift =
        (Point){((int32_t)(luck & 7) - 4) * 4 * UNIT, ((int32_t)(luck >> 3 & 7) - 4) * 4 * UNIT};
    grid->surveying = surveying;
    grid->watch_all &= !surveying;
}

void broad_phase_marked(Grid *grid, Block *block, int worker) {
    grid->marks[worker]->box = tile_box_join(grid->marks[worker]->box, block->box);
    block->fallen_when_marked = block->fallen;
}

static void forget_contests(Grid *grid) {
    for (int32_t i = 1; i <= grid->contest_count; i++) {
        grid->contested[GRID_MARGIN + grid->contests[i].tile] = 0;
        grid->contest_in[GRID_MARGIN + grid->contests[i].tile] = 0;
    }
    grid->contest_count = 0;
}

/* Moves one row of a worker's marks into `present`, a bit a side. Returns the words that had any.
 */
static uint32_t gather_row(uint8_t *present, Marks *marks, int32_t row) {
    uint32_t occupied = 0;
    int32_t start = row * TILES_ACROSS;
    for (int32_t word = marks->box.left / 8, last = marks->box.right / 8; word <= last; word++) {
        const uint8_t *tiles = (const uint8_t *)marks->tiles + start + 8 * word;
        occupied |= (uint32_t)((word_at(tiles) | word_at(tiles + TILE_COUNT) |
                                word_at(tiles + 2 * TILE_COUNT)) != 0)
                    << word;
    }
    for (uint32_t words = occupied; words; words &= words - 1) {
        int32_t tile = start + 8 * __builtin_ctz(words);
        uint64_t sides = word_at(present + tile);
#pragma GCC unroll 3
        for (int side = 0; side < MAX_FACTIONS; side++) {
            sides |= word_at(marks->tiles[side] + tile) << side;
            word_put(marks->tiles[side] + tile, 0);
        }
        word_put(present + tile, sides);
    }
    return occupied;
}

static int64_t gather_marks(Sim *sim, Share share) {
    Grid *grid = sim->engine->grid;
    int64_t words = 0;
    for (int worker = 0; worker < MAX_WORKERS && grid->marks[worker]; worker++) {
        Marks *marks = grid->marks[worker];
        int32_t top = min_i32(marks->box.top, grid->box.bottom + share.end - 1);
        for (int32_t row = max_i32(marks->box.bottom, grid->box.bottom + share.first); row <= top;
             row++) {
            grid->rows[row].occupied |= gather_row(grid->present + GRID_MARGIN, marks, row);
            words += (marks->box.right - marks->box.left) / 8 + 1;
        }
    }
    return words;
}

/* Of eight tiles, those that are occupied and have two or more sides within `reach` tiles. */
static inline uint64_t with_rivals(const uint8_t *present, int reach) {
    uint64_t near = 0;
#pragma GCC unroll 7
    for (int row = -reach; row <= reach; row++) {
#pragma GCC unroll 7
        for (int column = -reach; column <= reach; column++) {
            near |= word_at(present + row * TILES_ACROSS + column);
        }
    }
    uint64_t here = word_at(present);
    return ((near & near >> 1) | ((near | near >> 1) & near >> 2)) &
           (here | here >> 1 | here >> 2) & EACH_BYTE;
}

static int32_t first_of_word(int32_t row, uint32_t words) {
    return GRID_MARGIN + row * TILES_ACROSS + 8 * __builtin_ctz(words);
}

/* Flags the contested tiles of some rows, and in a survey the watched ones. */
static int64_t flag_contests(Sim *sim, Share share) {
    Grid *grid = sim->engine->grid;
    int64_t work = 0;
    for (int32_t y = grid->box.bottom + share.first; y < grid->box.bottom + share.end; y++) {
        TileRow *row = &grid->rows[y];
        for (uint32_t words = row->occupied; words; words &= words - 1, work += 3) {
            int32_t at = first_of_word(y, words);
            uint64_t contested = with_rivals(grid->present + at, 1);
            if (contested) {
                word_put(grid->contested + at, contested);
                row->contested |= words & -words;
                row->contests += (int32_t)(contested * EACH_BYTE >> 56);
            }
            if (grid->surveying) {
                word_put(grid->watched + at, with_rivals(grid->present + at, WATCH_REACH));
            }
        }
    }
    return work;
}

/* Lists a row's contests, and leaves the row empty. */
static void list_contests(Grid *grid, int32_t y) {
    TileRow *row = &grid->rows[y];
    for (; row->contested; row->contested &= row->contested - 1) {
        int32_t at = first_of_word(y, row->contested);
        for (uint64_t flags = word_at(grid->contested + at); flags; flags &= flags - 1) {
            int32_t tile = at + __builtin_ctzll(flags) / 8;
            grid->contest_in[tile] = (uint16_t)++grid->contest_count;
            grid->contests[grid->contest_count].tile = tile - GRID_MARGIN;
            grid->contests[grid->contest_count].present = grid->present[tile];
        }
    }
    for (; row->occupied; row->occupied &= row->occupied - 1) {
        word_put(grid->present + first_of_word(y, row->occupied), 0);
    }
    row->contests = 0;
}

/* Anyone may come out of a wormhole at any time. */
static void mark_mouths(Sim *sim) {
    Grid *grid = sim->engine->grid;
    Marks *marks = grid->marks[0];
    for (int32_t i = 0; i < 2 * sim->terrain.wormhole_count; i++) {
        int32_t tile = tile_at(drifted(sim->terrain.wormholes[i / 2].mouths[i % 2], grid->drift));
        uint8_t column = (uint8_t)tile;
        uint8_t row = (uint8_t)(tile >> 8);
        marks->tiles[0][tile] = marks->tiles[1][tile] = 1;
        marks->box = tile_box_join(marks->box, (TileBox){column, row, column, row});
    }
}

bool broad_phase_find(Sim *sim) {
    Engine *engine = sim->engine;
    Grid *grid = engine->grid;
    forget_contests(grid);
    if (grid->surveying) {
        mark_mouths(sim);
    }
    TileBox box = EMPTY_TILE_BOX;
    int workers = 0;
    for (; workers < MAX_WORKERS && grid->marks[workers]; workers++) {
        box = tile_box_join(box, grid->marks[workers]->box);
    }
    grid->box = box;
    if (box.bottom > box.top) {
        return true;
    }
    int32_t rows = box.top - box.bottom + 1;
    int32_t tiles = rows * (box.right - box.left + 1);
    engine->work.tiles_swept += tiles;
    int shares = engine_shares(sim, (int64_t)tiles / 8 * workers, WORDS_A_SHARE);
    engine_share(sim, gather_marks, rows, shares);
    engine_share(sim, flag_contests, rows, shares);
    for (int worker = 0; worker < workers; worker++) {
        grid->marks[worker]->box = EMPTY_TILE_BOX;
    }
    int32_t contests = 0;
    for (int32_t row = box.bottom; row <= box.top; row++) {
        contests += grid->rows[row].contests;
    }
    if (!grid_admit_contests(grid, contests, &engine->work.allocations)) {
        return false;
    }
    for (int32_t row = box.bottom; row <= box.top; row++) {
        list_contests(grid, row);
    }
    engine->work.contested += contests;
    engine_count_alone(sim, 2 * contests + 2 * rows);
    return true;
}

bool broad_phase_box_may_hit(const uint8_t *table, TileBox box) {
    if ((box.top - box.bottom + 1) * (box.right - box.left + 1) > SMALL_BOX) {
        return true;
    }
    uint64_t any = 0;
    for (int32_t row = box.bottom; row <= box.top; row++) {
        for (int32_t column = box.left; column <= box.right; column += 8) {
            any |= word_at(table + GRID_MARGIN + row * TILES_ACROSS + column);
        }
    }
    return any != 0;
}
