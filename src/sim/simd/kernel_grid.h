/* Troops' places on the grid. Most of the cost is one look into a table for each troop. Where the part
 * of the table that a block can ask for is a few pages, AVX-512 looks for a vector of them at once. */
#pragma once

#include "sim/simd/kernel_choice.h"
#include "sim/terrain/geometry.h"

/* A copy of the part of a table that a block can ask for. */
typedef struct Pages {
    _Alignas(64) uint16_t entries[(MOST_PAGES + 1) * PAGE];
} Pages;

HELPER bool fits_pages(int32_t entries) {
    return MOST_PAGES > 0 && entries <= MOST_PAGES * PAGE;
}

/* From two tables of so many entries. */
HELPER Pairs paged(const void *xs, const void *ys, int32_t entries, Lanes keys) {
    Pairs found = {look_up_page(xs, keys), look_up_page(ys, keys)};
    Lanes last = all_lanes(PAGE - 1);
    for (int32_t first = PAGE; first < entries; first += PAGE, last += (uint16_t)PAGE) {
        found = (Pairs){where_above(keys, last, look_up_page((const uint16_t *)xs + first, keys), found.x),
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

enum { ROW_QUARTERS = 4 * TILE_ROW_WORDS };

HELPER TileWindow window_of(const Block *block, Point drift) {
    TileBox box = tile_box_of(block->bounds, drift, 0);
    int32_t width = box.right / 16 - box.left / 16 + 1;
    return (TileWindow){box.left / 16, box.bottom, width, width * (box.top - box.bottom + 1)};
}

HELPER void copy_window(Pages *pages, const void *quarters, TileWindow window) {
    const uint16_t *row = (const uint16_t *)quarters + 4 * tile_word(0, window.bottom) + window.left;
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
    typedef uint16_t __attribute__((may_alias)) Quarter;
    Quarter *rows = (Quarter *)(tiles->words + tile_word(0, 0));
#pragma GCC unroll 8
    for (int32_t i = 0; i < block->count; i++) {
        rows[quarters[i]] |= bits[i];
    }
}

/* Most troops stand in a tile that is marked already, so it looks first if that is quick. */
KERNEL static void mark(const Block *marked, Point drift, TileSet *tiles, const Block *next) {
    const Block block = *marked, ahead = *next;
    const TileWindow window = window_of(&block, drift);
    if (!fits_pages(window.entries) || block.count < BLOCK_TROOPS / 4) {
        mark_each(&block, drift, tiles, &ahead);
        return;
    }
    Pages known;
    copy_window(&known, tiles->words, window);
    for (int32_t i = 0; i < block.count; i += LANES) {
        fetch_ahead(&ahead, COLUMN_X, 2, i);
        Pairs at = grid_places(&block, i, drift);
        Lanes word = paged(&known, &known, window.entries, window_entry(window, at)).x;
        uint32_t fresh = nonzero_bits(bit_of(at.x >> 7) & ~word) & first_bits(block.count - i);
        for (; fresh; fresh &= fresh - 1) {
            int32_t tile = tile_at(point_plus(block_place(&block, i + __builtin_ctz(fresh)), drift));
            tiles->words[tile_word(0, 0) + tile / 64] |= (uint64_t)1 << tile % 64;
        }
    }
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
            fetch_ahead(&ahead, COLUMN_CONTEST, 1, i);
            Pairs at = grid_places(block, i, drift);
            Pairs found = paged(&words, &firsts, window.entries, window_entry(window, at));
            Lanes bit = bit_of(at.x >> 7);
            store(contests + i, (found.y + bits_in(found.x & (bit - 1))) & (Lanes)((found.x & bit) != 0));
        }
        return;
    }
    _Alignas(64) uint16_t tiles[BLOCK_TROOPS];
    for (int32_t i = 0; i < block->count; i += LANES) {
        fetch_ahead(&ahead, COLUMN_X, 2, i);
        fetch_ahead(&ahead, COLUMN_CONTEST, 1, i);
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

KERNEL static int32_t pick(const Block *picking, const ContestMap *map, Pick *picks, const Block *ahead) {
    const Block block = *picking;
    const Point drift = map->drift;
    _Alignas(64) uint16_t contests[BLOCK_TROOPS], spots[BLOCK_TROOPS];
    find_contests(&block, map, ahead);
    int32_t picked = 0;
    Lanes numbers = lane_numbers();
    for (int32_t i = 0; i < block.count; i += LANES, numbers += (uint16_t)LANES) {
        Pairs at = grid_places(&block, i, drift);
        Lanes contest = load(block_column(&block, COLUMN_CONTEST) + i);
        uint32_t bits = nonzero_bits(contest) & first_bits(block.count - i);
        store_packed(contests + picked, contest, bits);
        store_packed(spots + picked, (at.y << 9 & 0xE000) | (at.x << 6 & 0x1C00) | numbers, bits);
        picked += __builtin_popcount(bits);
    }
    for (int32_t i = 0; i < picked; i += LANES) {
        store_halves(picks + i, (Pairs){load(spots + i), load(contests + i)});
    }
    return picked;
}

/* For each pick, the quarters of its contest's two words in which its cell has a bit. */
HELPER void look_up_losses(const Pick *picks, int32_t count, const Losses *losses, uint16_t *losing, uint16_t *parted) {
    const uint16_t *some = (const uint16_t *)losses->losing, *not_all = (const uint16_t *)losses->parted;
#pragma GCC unroll 8
    for (int32_t i = 0; i < count; i++) {
        size_t quarter = picks[i] >> (PICK_CONTEST_SHIFT - 2);
        memcpy(losing + i, some + quarter, sizeof *losing);
        memcpy(parted + i, not_all + quarter, sizeof *parted);
    }
}

KERNEL static void sift(Block *sifted, Pick *picks, const Losses *given) {
    const Losses losses = *given;
    const int32_t count = sifted->picked, entries = 4 * (losses.contests + 1);
    const bool by_pages = fits_pages(entries);
    _Alignas(64) uint16_t losing[BLOCK_TROOPS], parted[BLOCK_TROOPS];
    _Alignas(64) uint16_t troops[BLOCK_TROOPS], numbers[BLOCK_TROOPS];
    if (!by_pages) {
        look_up_losses(picks, count, &losses, losing, parted);
    }
    int32_t fallen = 0, kept = 0;
    for (int32_t i = 0; i < count; i += LANES) {
        __builtin_prefetch(picks + i + BLOCK_TROOPS);
        __builtin_prefetch(picks + i + BLOCK_TROOPS + LANES / 2);
        Pairs pick = load_halves(picks + i);
        Pairs words = by_pages ? paged(losses.losing, losses.parted, entries, pick.y << 2 | pick.x >> 14)
                               : (Pairs){load(losing + i), load(parted + i)};
        Lanes bit = bit_of(pick.x >> PICK_CELL_SHIFT);
        uint32_t falling = nonzero_bits(words.x & bit) & first_bits(count - i);
        uint32_t keeping = nonzero_bits(words.y & bit) & falling;
        store_packed(troops + fallen, pick.x & PICK_INDEX_MASK, falling);
        store_packed(numbers + kept, lane_numbers() + (uint16_t)i, keeping);
        fallen += __builtin_popcount(falling);
        kept += __builtin_popcount(keeping);
    }
    if (fallen > 0) {
        memset(block_choice(sifted), 0, CHOICE_WORDS * sizeof(uint32_t));
        toggle(sifted, troops, fallen);
    }
    for (int32_t i = 0; i < kept; i++) {
        picks[i] = picks[numbers[i]];
    }
    sifted->fallen = fallen;
    sifted->chosen = kept;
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

KERNEL static void lure(const Block *lured, const Goal *by_contest, int32_t contests, Lures *lures) {
    const Block block = *lured;
    /* A page costs about as much as a fortieth of the troops one by one. */
    if (!fits_pages(2 * (contests + 1)) || 40 * block.picked < (contests / PAGE + 1) * block.count) {
        lure_each(&block, by_contest, lures);
        return;
    }
    Pages xs, ys;
    for (int32_t i = 0; i <= contests; i += LANES) {
        Pairs halves = load_halves(by_contest + i);
        store(xs.entries + i, halves.x);
        store(ys.entries + i, halves.y);
    }
    for (int32_t i = 0; i < block.count; i += LANES) {
        Pairs found = paged(&xs, &ys, contests + 1, load(block_column(&block, COLUMN_CONTEST) + i));
        store(lures->x + i, found.x);
        store(lures->y + i, found.y);
    }
}
