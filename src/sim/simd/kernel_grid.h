/* Troops' places on the grid. Most of the cost is one look into a table for each troop. Where the
 * part of the table that a block can ask for is a few pages, it looks for a vector of them at
 * once. */
#pragma once

#include "sim/simd/kernel_choice.h"
#include "sim/terrain/geometry.h"

/* A copy of the part of a table that a block can ask for. */
typedef struct Pages {
    _Alignas(64) uint16_t entries[MOST_PAGES * PAGE + 64];
} Pages;

HELPER bool fits_pages(int32_t entries) {
    return MOST_PAGES > 0 && entries <= MOST_PAGES * PAGE;
}

/* From two tables of so many entries. */
HELPER Pairs paged(const void *xs, const void *ys, int32_t entries, Lanes keys) {
    Pairs found = {look_up_page(xs, keys), look_up_page(ys, keys)};
    Lanes last = all_lanes(PAGE - 1);
    for (int32_t first = PAGE; first < entries; first += PAGE, last += (uint16_t)PAGE) {
        found = (Pairs){
            where_above(keys, last, look_up_page((const uint16_t *)xs + first, keys), found.x),
            where_above(keys, last, look_up_page((const uint16_t *)ys + first, keys), found.y)};
    }
    return found;
}

/* One shifted up by the lowest four bits. */
HELPER Lanes bit_of(Lanes number) {
    static const uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    return look_up(bits, (number & 15) * 0x101 ^ 0x800);
}

HELPER Lanes bits_in(Lanes word) {
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return byte_sum(look_up(counts, word & 0x0F0F) + look_up(counts, word >> 4 & 0x0F0F));
}

/* From the corner of the drifted grid, in quarter units. */
HELPER Pairs grid_places(const Block *block, int32_t i, Point drift) {
    Pairs at = load_columns(block, COLUMN_X, i);
    return (Pairs){at.x + all_lanes((WORLD_HALF + drift.x) >> QUARTER_SHIFT),
                   at.y + all_lanes((WORLD_HALF + drift.y) >> QUARTER_SHIFT)};
}

/* The part of a TileSet that a block's troops stand in, in quarters of words. */
typedef struct TileWindow {
    int32_t left, bottom, width, entries;
} TileWindow;

typedef uint16_t __attribute__((may_alias)) Quarter;

enum { ROW_QUARTERS = 4 * TILE_ROW_WORDS, CLOSE_QUARTERS = 128 };

HELPER TileWindow window_of(const Block *block, Point drift) {
    TileBox box = tile_box_of(block->bounds, drift, 0);
    int32_t width = box.right / 16 - box.left / 16 + 1;
    return (TileWindow){box.left / 16, box.bottom, width, width * (box.top - box.bottom + 1)};
}

HELPER void copy_window(Pages *pages, const void *quarters, TileWindow window) {
    const uint16_t *row =
        (const uint16_t *)quarters + 4 * tile_word(0, window.bottom) + window.left;
    for (int32_t entry = 0; entry < window.entries; entry += window.width, row += ROW_QUARTERS) {
        memcpy(pages->entries + entry, row, ROW_QUARTERS * sizeof *row);
    }
}

HELPER Lanes window_entry(TileWindow window, Pairs at) {
    return (at.y >> 7) * (uint16_t)window.width + (at.x >> 11) -
           (uint16_t)(window.bottom * window.width + window.left);
}

HELPER void mark_each(const Block *block, Point drift, TileSet *tiles, const Block *ahead) {
    _Alignas(64) uint16_t quarters[BLOCK_TROOPS], bits[BLOCK_TROOPS];
    for (int32_t i = 0; i < block->count; i += LANES) {
        fetch_ahead(ahead, COLUMN_X, 2, i);
        Pairs at = grid_places(block, i, drift);
        store(quarters + i, window_entry((TileWindow){.width = ROW_QUARTERS}, at));
        store(bits + i, bit_of(at.x >> 7));
    }
    Quarter *rows = (Quarter *)(tiles->words + tile_word(0, 0));
#pragma GCC unroll 8
    for (int32_t i = 0; i < block->count; i++) {
        rows[quarters[i]] |= bits[i];
    }
}

/* Setting one bit after another in the same word is slow, so each tile is a lane at first. */
HELPER void mark_close(const Block *block, Point drift, TileSet *tiles, TileWindow window,
                       const Block *ahead) {
    _Alignas(64) uint16_t places[BLOCK_TROOPS], stood[16 * (CLOSE_QUARTERS + 1)];
    uint32_t bits[CLOSE_QUARTERS / 2];
    for (int32_t i = 0; i < block->count; i += LANES) {
        fetch_ahead(ahead, COLUMN_X, 2, i);
        Pairs at = grid_places(block, i, drift);
        store(places + i, window_entry(window, at) << 4 | (at.x >> 7 & 15));
    }
    memset(stood, 0, (size_t)(window.entries + 1) * 16 * sizeof *stood);
#pragma GCC unroll 8
    for (int32_t i = 0; i < block->count; i++) {
        stood[places[i]] = 1;
    }
    for (int32_t i = 0; i < 16 * window.entries; i += LANES) {
        bits[i / 32] = (i % 32 ? bits[i / 32] : 0) | bits_above(load(stood + i), all_lanes(0))
                                                         << i % 32;
    }
    Quarter *row = (Quarter *)(tiles->words + tile_word(0, window.bottom)) + window.left;
    for (int32_t entry = 0, column = 0; entry < window.entries; entry++) {
        row[column] |= ((const Quarter *)bits)[entry];
        row += ++column == window.width ? ROW_QUARTERS : 0;
        column = column == window.width ? 0 : column;
    }
}

/* In a large swarm most troops stand in a tile that is marked already. False if these do not. */
HELPER bool mark_few(const Block *marked, Point drift, TileSet *tiles, TileWindow window,
                     const Block *next) {
    const Block block = *marked, ahead = *next;
    Pages known;
    copy_window(&known, tiles->words, window);
    for (int32_t i = 0; i < block.count; i += LANES) {
        fetch_ahead(&ahead, COLUMN_X, 2, i);
        Pairs at = grid_places(&block, i, drift);
        Lanes word = paged(&known, &known, window.entries, window_entry(window, at)).x;
        uint32_t fresh = nonzero_bits(bit_of(at.x >> 7) & ~word) & first_bits(block.count - i);
        if (fresh && __builtin_popcount(fresh) > LANES / 4) {
            return false;
        }
        for (; fresh; fresh &= fresh - 1) {
            int32_t tile =
                tile_at(point_plus(block_place(&block, i + __builtin_ctz(fresh)), drift));
            tiles->words[tile_word(0, 0) + tile / 64] |= (uint64_t)1 << tile % 64;
        }
    }
    return true;
}

KERNEL static void mark(const Block *marked, Point drift, TileSet *tiles, const Block *next) {
    const Block block = *marked, ahead = *next;
    const TileWindow window = window_of(&block, drift);
    if (fits_pages(window.entries) && block.count >= BLOCK_TROOPS / 4 &&
        mark_few(&block, drift, tiles, window, &ahead)) {
        return;
    }
    if (window.entries <= min_i32(block.count / 4, CLOSE_QUARTERS)) {
        mark_close(&block, drift, tiles, window, &ahead);
    } else {
        mark_each(&block, drift, tiles, &ahead);
    }
}

/* Picks in their halves: a spot and an index, and a contest. */
typedef struct PickHalves {
    _Alignas(64) uint16_t troops[BLOCK_TROOPS], contests[BLOCK_TROOPS];
} PickHalves;

HELPER int32_t add_picks(PickHalves *halves, int32_t count, Pairs picks, uint32_t bits) {
    store_packed(halves->troops + count, picks.x, bits);
    store_packed(halves->contests + count, picks.y, bits);
    return count + __builtin_popcount(bits);
}

HELPER Pairs load_picks(const PickHalves *halves, int32_t i) {
    return (Pairs){load(halves->troops + i), load(halves->contests + i)};
}

HELPER void find_contests(const Block *block, const ContestMap *map, const Block *next) {
    const Block ahead = *next;
    const Point drift = map->drift;
    const TileWindow window = window_of(block, drift);
    uint16_t *contests = block_column(block, COLUMN_CONTEST);
    if (fits_pages(2 * window.entries)) {
        Pages words, firsts;
        copy_window(&words, map->tiles.words, window);
        copy_window(&firsts, map->firsts, window);
        for (int32_t i = 0; i < block->count; i += LANES) {
            fetch_ahead(&ahead, COLUMN_X, 2, i);
            Pairs at = grid_places(block, i, drift);
            Pairs found = paged(&words, &firsts, window.entries, window_entry(window, at));
            Lanes bit = bit_of(at.x >> 7);
            store(contests + i,
                  (found.y + bits_in(found.x & (bit - 1))) & (Lanes)((found.x & bit) != 0));
        }
        return;
    }
    _Alignas(64) uint16_t tiles[BLOCK_TROOPS];
    for (int32_t i = 0; i < block->count; i += LANES) {
        fetch_ahead(&ahead, COLUMN_X, 2, i);
        Pairs at = grid_places(block, i, drift);
        store(tiles + i, (at.x >> 7 & 0xFF) | ((at.y + at.y) & 0xFF00));
    }
    for (int32_t i = 0; i < block->count; i += LANES) {
#pragma GCC unroll 32
        for (int n = 0; n < LANES; n++) {
            contests[i + n] = map->numbers[CONTEST_MAP_MARGIN + tiles[i + n]];
        }
    }
}

KERNEL static void pick(Block *picking, const ContestMap *map, Pick *picks, const Block *next) {
    const Block block = *picking, ahead = *next;
    const Point drift = map->drift;
    PickHalves halves;
    find_contests(&block, map, &ahead);
    int32_t picked = 0;
    Lanes numbers = lane_numbers();
    for (int32_t i = 0; i < block.count; i += LANES, numbers += (uint16_t)LANES) {
        fetch_ahead(&ahead, COLUMN_CONTEST, 1, i);
        __builtin_prefetch(picks + BLOCK_TROOPS + picked);
        __builtin_prefetch(picks + BLOCK_TROOPS + picked + LANES / 2);
        Pairs at = grid_places(&block, i, drift);
        Pairs pick = {(at.y << 9 & 0xE000) | (at.x << 6 & 0x1C00) | numbers,
                      load(block_column(&block, COLUMN_CONTEST) + i)};
        picked =
            add_picks(&halves, picked, pick, nonzero_bits(pick.y) & first_bits(block.count - i));
    }
    /* The top bit is turned over, since the lanes compare as signed. */
    Pairs range = {all_lanes(INT16_MAX), all_lanes(INT16_MAX)};
    for (int32_t i = 0; i < picked; i += LANES) {
        Pairs pick = load_picks(&halves, i);
        Lanes contest =
            choose(mask_of(first_bits(picked - i)), pick.y, all_lanes(halves.contests[0])) ^ 0x8000;
        range = (Pairs){least(range.x, contest), least(range.y, ~contest)};
        store_halves(picks + i, pick);
    }
    picking->picked = picked;
    picking->least_contest = (uint16_t)(least_lane(range.x) ^ 0x8000);
    picking->most_contest = (uint16_t)(least_lane(range.y) ^ 0x7FFF);
}

/* Keeps the picks whose cells have a bit in their contest's word. They are `picks`, or if that is
 * NULL, in the halves already. */
HELPER int32_t keep_picks(PickHalves *halves, const Pick *picks, int32_t count,
                          const uint64_t *cells, const Block *block) {
    const uint16_t first = block->least_contest;
    const int32_t entries = 4 * (block->most_contest - first + 1);
    const bool by_pages = fits_pages(entries);
    _Alignas(64) uint16_t words[BLOCK_TROOPS];
    const int32_t one_by_one = by_pages ? 0 : count;
#pragma GCC unroll 8
    for (int32_t i = 0; i < one_by_one; i++) {
        size_t quarter = picks ? picks[i] >> (PICK_CONTEST_SHIFT - 2)
                               : 4U * halves->contests[i] + (halves->troops[i] >> 14);
        memcpy(words + i, (const uint16_t *)cells + quarter, sizeof *words);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i += LANES) {
        if (picks) {
            __builtin_prefetch(picks + BLOCK_TROOPS + i);
            __builtin_prefetch(picks + BLOCK_TROOPS + i + LANES / 2);
        }
        Pairs pick = picks ? load_halves(picks + i) : load_picks(halves, i);
        Lanes word =
            by_pages ? paged(cells + first, cells, entries, (pick.y - first) << 2 | pick.x >> 14).x
                     : load(words + i);
        kept = add_picks(halves, kept, pick,
                         nonzero_bits(word & bit_of(pick.x >> PICK_CELL_SHIFT)) &
                             first_bits(count - i));
    }
    return kept;
}

KERNEL __attribute__((nonnull)) static void sift(Block *block, Pick *picks, const uint64_t *losing,
                                                 const uint64_t *parted) {
    PickHalves halves;
    int32_t fallen = keep_picks(&halves, picks, block->picked, losing, block);
    block->fallen = fallen;
    if (fallen > 0) {
        memset(block_choice(block), 0, CHOICE_WORDS * sizeof(uint32_t));
        toggle(block, halves.troops, fallen);
        block->chosen = keep_picks(&halves, NULL, fallen, parted, block);
        for (int32_t i = 0; i < block->chosen; i += LANES) {
            store_halves(picks + i, load_picks(&halves, i));
        }
    }
}

HELPER void lure_all(const Block *block, const Goal *by_contest, Lures *lures) {
    const uint16_t *contests = block_column(block, COLUMN_CONTEST);
    _Alignas(64) Goal found[BLOCK_TROOPS];
#pragma GCC unroll 8
    for (int32_t i = 0; i < block->count; i++) {
        found[i] = by_contest[contests[i]];
    }
    for (int32_t i = 0; i < block->count; i += LANES) {
        Pairs halves = load_halves(found + i);
        store(lures->x + i, halves.x);
        store(lures->y + i, halves.y);
    }
}

HELPER void lure_each(const Block *block, const Goal *by_contest, Lures *lures) {
    const uint16_t *contests = block_column(block, COLUMN_CONTEST);
    _Alignas(64) uint16_t troops[BLOCK_TROOPS];
    int32_t count = 0;
    for (int32_t i = 0; i < block->count; i += LANES) {
        uint32_t bits = nonzero_bits(load(contests + i)) & first_bits(block->count - i);
        store_packed(troops + count, lane_numbers() + (uint16_t)i, bits);
        count += __builtin_popcount(bits);
        store(lures->x + i, all_lanes(NO_LURE));
        store(lures->y + i, all_lanes(NO_LURE));
    }
#pragma GCC unroll 4
    for (int32_t n = 0; n < count; n++) {
        size_t i = troops[n];
        Goal lure = by_contest[contests[i]];
        lures->x[i] = (uint16_t)lure;
        lures->y[i] = (uint16_t)(lure >> 16);
    }
}

KERNEL static void lure(const Block *lured, const Goal *by_contest, Lures *lures) {
    const Block block = *lured;
    const uint16_t before = block.least_contest - 1;
    const int32_t contests = block.most_contest - before;
    /* A page costs about as much as a fortieth of the troops one by one. */
    if (!fits_pages(2 * (contests + 1)) ||
        40 * block.picked < (contests / PAGE + 1) * block.count) {
        if (2 * block.picked > block.count) {
            lure_all(&block, by_contest, lures);
        } else {
            lure_each(&block, by_contest, lures);
        }
        return;
    }
    Pages xs, ys; /* the first entry is for no contest, and an even x is no lure */
    for (int32_t i = 0; i <= contests; i += LANES) {
        Pairs halves = load_halves(by_contest + before + i);
        store(xs.entries + i, halves.x & ~mask_of(i == 0));
        store(ys.entries + i, halves.y);
    }
    for (int32_t i = 0; i < block.count; i += LANES) {
        Pairs found =
            paged(&xs, &ys, contests + 1,
                  excess(load(block_column(&block, COLUMN_CONTEST) + i), all_lanes(before)));
        store(lures->x + i, found.x);
        store(lures->y + i, found.y);
    }
}
