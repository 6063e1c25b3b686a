#include "sim/collide/broad_phase.h"

#include "sim/collide/watch.h"
#include "sim/store/garrison.h"

/* A block with this many troops to a tile of its bounds marks all those tiles, unread. */
enum { DENSE_TILE = 8 };

static bool marks_by_box(const RosterEntry *entry, TileBox box) {
    return DENSE_TILE * tile_box_area(box) <= entry->block->count;
}

static TileBox box_of(const Sim *sim, const RosterEntry *entry) {
    return tile_box_of(garrison_bounds(sim, entry->run, entry->block), sim->engine->grid->map.drift,
                       0);
}

/* Returns how many troops are left to mark one by one. */
static int64_t mark_boxes(const Sim *sim) {
    const RosterEntry *entry = sim->engine->roster.entries,
                      *end = entry + sim->engine->roster.count;
    int64_t left = 0;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        BoxJoiner joiner = joiner_begin(&sim->engine->grid->marks[0][side]);
        for (; entry < end && entry->run->faction == side + 1; entry++) {
            TileBox box = box_of(sim, entry);
            if (marks_by_box(entry, box)) {
                joiner_add(&joiner, box);
            } else {
                left += entry->block->count;
            }
        }
        joiner_end(&joiner);
    }
    return left;
}

static int64_t mark_troops(const Sim *sim, Share share) {
    const Engine *engine = sim->engine;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const RosterEntry *entry = &engine->roster.entries[i];
        TileBox box = box_of(sim, entry);
        if (!marks_by_box(entry, box)) {
            TileSet *marks = &engine->grid->marks[share.worker][entry->run->faction - 1];
            garrison_catch_up(sim, entry->run, entry->block, NULL);
            engine->kernels->mark(entry->block, engine->grid->map.drift, marks,
                                  roster_ahead(&engine->roster, i, share.end));
            marks->box = tile_box_join(marks->box, box);
            work += entry->block->count;
        }
    }
    return work;
}

static void mark_tiles(const Sim *sim) {
    Grid *grid = sim->engine->grid;
    if (mark_boxes(sim) == 0) {
        return;
    }
    engine_share_roster(sim, mark_troops, NULL);
    for (int worker = 1; worker < grid->workers; worker++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            tile_set_take(&grid->marks[0][side], &grid->marks[worker][side]);
        }
    }
}

static inline uint64_t three_rows(const uint64_t *word) {
    return word[-TILE_ROW_WORDS] | word[0] | word[TILE_ROW_WORDS];
}

/* The tiles of a word that have one of its set among the nine around them. It is harmless that
 * those at the end of a row wrap round. */
static inline uint64_t beside(const uint64_t *word) {
    uint64_t bits = three_rows(word);
    return bits | bits << 1 | bits >> 1 | three_rows(word - 1) >> 63 | three_rows(word + 1) << 63;
}

/* Returns how many there are. */
static int32_t find_contested(Grid *grid, TileBox box) {
    const uint64_t *first = grid->marks[0][0].words, *second = grid->marks[0][1].words,
                   *third = grid->marks[0][2].words;
    TileSet *contested = &grid->map.tiles;
    int32_t count = 0;
    for (int32_t strip = box.left >> 6; strip <= box.right >> 6; strip++) {
        for (int32_t row = box.bottom; row <= box.top; row++) {
            int32_t word = tile_word(strip, row);
            uint64_t bits = first[word] | second[word] | third[word];
            if (bits) {
                uint64_t one = beside(first + word), other = beside(second + word);
                bits &= (one & other) | ((one | other) & beside(third + word));
            }
            if (bits) {
                contested->words[word] = bits;
                contested->box = tile_box_join(
                    contested->box, (TileBox){64 * strip + __builtin_ctzll(bits), row,
                                              64 * strip + 63 - __builtin_clzll(bits), row});
                count += __builtin_popcountll(bits);
            }
        }
    }
    return count;
}

static void list_contests(Grid *grid) {
    TileBox box = grid->map.tiles.box;
    for (int32_t row = box.bottom; row <= box.top; row++) {
        for (int32_t strip = box.left >> 6; strip <= box.right >> 6; strip++) {
            uint64_t bits = grid->map.tiles.words[tile_word(strip, row)];
            for (int quarter = -1; bits; bits &= bits - 1) {
                int column = __builtin_ctzll(bits);
                if (column / 16 != quarter) {
                    quarter = column / 16;
                    grid->map.firsts[4 * tile_word(strip, row) + quarter] =
                        (uint16_t)(grid->contest_count + 1);
                }
                Contest *contest = &grid->contests[++grid->contest_count];
                contest->tile = row * TILES_ACROSS + 64 * strip + column;
                contest->present = 0;
                for (int side = 0; side < MAX_FACTIONS; side++) {
                    uint64_t here = grid->marks[0][side].words[tile_word(strip, row)] >> column & 1;
                    contest->present |= (uint8_t)(here << side);
                }
                grid->map.numbers[CONTEST_MAP_MARGIN + contest->tile] =
                    (uint16_t)grid->contest_count;
            }
        }
    }
}

static void forget_contests(Grid *grid) {
    for (int32_t i = 1; i <= grid->contest_count; i++) {
        grid->map.numbers[CONTEST_MAP_MARGIN + grid->contests[i].tile] = 0;
    }
    grid->contest_count = 0;
    tile_set_clear(&grid->map.tiles);
}

static void keep_in_contests(const Sim *sim) {
    Roster *roster = &sim->engine->roster;
    int32_t listed = roster->count;
    roster_clear(roster);
    for (int32_t i = 0; i < listed; i++) {
        RosterEntry entry = roster->entries[i];
        if (tile_set_meets(&sim->engine->grid->map.tiles, box_of(sim, &entry))) {
            roster_add(roster, entry.run, entry.block);
        }
    }
    engine_count_alone(sim, 12 * listed);
}

bool broad_phase_find(Sim *sim) {
    Engine *engine = sim->engine;
    Grid *grid = engine->grid;
    uint64_t luck = engine_luck(sim, (Point){1, 0});
    grid->map.drift =
        (Point){((int32_t)(luck & 7) - 4) * 4 * UNIT, ((int32_t)(luck >> 3 & 7) - 4) * 4 * UNIT};
    forget_contests(grid);
    watch_list_blocks(sim);
    if (engine->roster.count == 0) {
        return true;
    }
    mark_tiles(sim);
    TileBox box = tile_box_join(tile_box_join(grid->marks[0][0].box, grid->marks[0][1].box),
                                grid->marks[0][2].box);
    int32_t contests = find_contested(grid, box);
    keep_in_contests(sim);
    grid->shares = engine_roster_shares(sim);
    bool enough = grid_admit_contests(grid, contests, &engine->work.allocations);
    if (enough) {
        list_contests(grid);
    }
    for (int side = 0; side < MAX_FACTIONS; side++) {
        tile_set_clear(&grid->marks[0][side]);
    }
    engine->work.tiles_swept += tile_box_area(box);
    engine->work.contested += contests;
    engine_count_alone(sim, 2 * contests + tile_box_area(box) / 16);
    return enough;
}
