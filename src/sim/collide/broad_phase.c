#include "sim/collide/broad_phase.h"

#include "sim/collide/watch.h"
#include "sim/store/garrison.h"

enum {
    /* A block with this many troops to a tile of its bounds marks all those tiles, unread. */
    DENSE_TILE = 8,
    WORDS_A_SHARE = 2000,
};

static bool marks_by_box(const Post *post, TileBox box) {
    return DENSE_TILE * tile_box_area(box) <= post->block->count;
}

static TileBox box_of(const Sim *sim, const Post *post) {
    return tile_box_of(garrison_bounds(sim, post->run, post->block), sim->engine->grid->drift, 0);
}

/* Returns how many troops are left to mark one by one. */
static int64_t mark_boxes(const Sim *sim) {
    const Post *post = sim->engine->roster.posts, *end = post + sim->engine->roster.count;
    int64_t left = 0;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        BoxJoiner joiner = joiner_begin(&sim->engine->grid->present[side]);
        for (; post < end && post->run->faction == side + 1; post++) {
            TileBox box = box_of(sim, post);
            if (marks_by_box(post, box)) {
                joiner_add(&joiner, box);
            } else {
                left += post->block->count;
            }
        }
        joiner_end(&joiner);
    }
    return left;
}

static int64_t mark_troops(const Sim *sim, Share share) {
    const Engine *engine = sim->engine;
    Marks *marks = engine->grid->marks[share.worker];
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const Post *post = &engine->roster.posts[i];
        TileBox box = box_of(sim, post);
        if (!marks_by_box(post, box)) {
            int side = post->run->faction - 1;
            garrison_catch_up(sim, post->run, post->block, NULL);
            engine->kernels->mark(post->block, engine->grid->drift, marks->tiles[side],
                                  roster_ahead(&engine->roster, i));
            marks->boxes[side] = tile_box_join(marks->boxes[side], box);
            work += post->block->count;
        }
    }
    return work;
}

/* Takes the marks of a row in one strip, where `reach` says that there may be any. */
static uint64_t take_marks(uint8_t *marks, uint64_t reach) {
    uint64_t bits = 0;
    while (reach) {
        int first = __builtin_ctzll(reach) & 56;
        uint64_t eight = 0;
        memcpy(&eight, marks + first, sizeof eight);
        memset(marks + first, 0, sizeof eight);
        bits |= eight * 0x0102040810204080U >> 56 << first;
        reach &= ~((uint64_t)255 << first);
    }
    return bits;
}

static int64_t gather_marks(const Sim *sim, Share share) {
    Grid *grid = sim->engine->grid;
    int64_t work = 0;
    for (int worker = 0; worker < MAX_WORKERS && grid->marks[worker]; worker++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            Marks *marks = grid->marks[worker];
            TileBox box = marks->boxes[side];
            box.bottom = max_i32(box.bottom, share.first);
            box.top = min_i32(box.top, share.end - 1);
            for (int32_t strip = box.left >> 6; strip <= box.right >> 6; strip++) {
                const uint64_t *reach = TILE_STRIP(&grid->reach[side], strip);
                uint64_t *present = TILE_STRIP(&grid->present[side], strip);
                uint64_t columns = tile_box_bits(box, strip);
                for (int32_t row = box.bottom; row <= box.top; row++, work += 4) {
                    present[row] |= take_marks(marks->tiles[side] + row * TILES_ACROSS + 64 * strip,
                                               reach[row] & columns);
                }
            }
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
    int64_t words = 0;
    int workers = 0;
    for (; workers < MAX_WORKERS && grid->marks[workers]; workers++) {
        for (int side = 0; side < MAX_FACTIONS; side++) {
            TileBox box = grid->marks[workers]->boxes[side];
            grid->present[side].box = tile_box_join(grid->present[side].box, box);
            words += box.left <= box.right ? tile_box_area(box) / 8 : 0;
        }
    }
    engine_share(sim, gather_marks, NULL, TILES_ACROSS, engine_shares(sim, words, WORDS_A_SHARE));
    for (int i = 0; i < workers * MAX_FACTIONS; i++) {
        grid->marks[i / MAX_FACTIONS]->boxes[i % MAX_FACTIONS] = NO_TILES;
    }
}

static uint64_t three_rows(const TileSet *set, int32_t strip, int32_t row) {
    const uint64_t *rows = TILE_STRIP(set, strip) + row;
    return rows[-1] | rows[0] | rows[1];
}

/* The tiles of a row in one strip that have one of a set among the nine around them. */
static uint64_t beside(const TileSet *set, int32_t strip, int32_t row) {
    uint64_t bits = three_rows(set, strip, row);
    return bits | bits << 1 | bits >> 1 | three_rows(set, strip - 1, row) >> 63 |
           three_rows(set, strip + 1, row) << 63;
}

/* Returns how many there are. */
static int32_t find_contested(Grid *grid, TileBox box) {
    const TileSet *present = grid->present;
    int32_t count = 0;
    for (int32_t strip = box.left >> 6; strip <= box.right >> 6; strip++) {
        for (int32_t row = box.bottom; row <= box.top; row++) {
            uint64_t bits = TILE_STRIP(present, strip)[row] | TILE_STRIP(present + 1, strip)[row] |
                            TILE_STRIP(present + 2, strip)[row];
            if (bits) {
                uint64_t first = beside(present, strip, row),
                         second = beside(present + 1, strip, row);
                bits &= (first & second) | ((first | second) & beside(present + 2, strip, row));
            }
            if (bits) {
                TILE_STRIP(&grid->contested, strip)[row] = bits;
                grid->contested.box = tile_box_join(
                    grid->contested.box, (TileBox){64 * strip, row, 64 * strip + 63, row});
                count += __builtin_popcountll(bits);
            }
        }
    }
    return count;
}

static void list_contests(Grid *grid) {
    TileBox box = grid->contested.box;
    for (int32_t row = box.bottom; row <= box.top; row++) {
        for (int32_t strip = box.left >> 6; strip <= box.right >> 6; strip++) {
            for (uint64_t bits = TILE_STRIP(&grid->contested, strip)[row]; bits; bits &= bits - 1) {
                int column = __builtin_ctzll(bits);
                Contest *contest = &grid->contests[++grid->contest_count];
                contest->tile = row * TILES_ACROSS + 64 * strip + column;
                contest->present = 0;
                for (int side = 0; side < MAX_FACTIONS; side++) {
                    uint64_t here = TILE_STRIP(&grid->present[side], strip)[row] >> column & 1;
                    contest->present |= (uint8_t)(here << side);
                }
                grid->contest_in[GRID_MARGIN + contest->tile] = (uint16_t)grid->contest_count;
            }
        }
    }
}

static void forget_contests(Grid *grid) {
    for (int32_t i = 1; i <= grid->contest_count; i++) {
        grid->contest_in[GRID_MARGIN + grid->contests[i].tile] = 0;
    }
    grid->contest_count = 0;
    tile_set_clear(&grid->contested);
}

static void keep_in_contests(const Sim *sim) {
    Roster *roster = &sim->engine->roster;
    int32_t listed = roster->count;
    roster_clear(roster);
    for (int32_t i = 0; i < listed; i++) {
        Post post = roster->posts[i];
        if (tile_set_meets(&sim->engine->grid->contested, box_of(sim, &post))) {
            roster_add(roster, post.run, post.block);
        }
    }
    engine_count_alone(sim, 12 * listed);
}

bool broad_phase_find(Sim *sim) {
    Engine *engine = sim->engine;
    Grid *grid = engine->grid;
    uint64_t luck = engine_luck(sim, (Point){1, 0});
    grid->drift =
        (Point){((int32_t)(luck & 7) - 4) * 4 * UNIT, ((int32_t)(luck >> 3 & 7) - 4) * 4 * UNIT};
    forget_contests(grid);
    watch_list_blocks(sim);
    if (engine->roster.count == 0) {
        return true;
    }
    mark_tiles(sim);
    TileBox box = tile_box_join(tile_box_join(grid->present[0].box, grid->present[1].box),
                                grid->present[2].box);
    int32_t contests = find_contested(grid, box);
    keep_in_contests(sim);
    grid->shares = engine_roster_shares(sim);
    bool enough = grid_admit_contests(grid, contests, &engine->work.allocations);
    if (enough) {
        list_contests(grid);
    }
    for (int side = 0; side < MAX_FACTIONS; side++) {
        tile_set_clear(&grid->present[side]);
    }
    engine->work.tiles_swept += tile_box_area(box);
    engine->work.contested += contests;
    engine_count_alone(sim, 2 * contests + tile_box_area(box) / 16);
    return enough;
}
