/* Troops' places on the grid. Most of the cost is one look into a table for each troop. Where the part
 * of the table that a block can ask for is a few pages, AVX-512 looks for a vector of them at once. */
#pragma once

#include "sim/simd/troop_lanes.h"

typedef struct Pages {
    int32_t count; /* they are of use only up to MOST_PAGES */
    int32_t firsts[MOST_PAGES + 1];
} Pages;

HELPER void add_pages(Pages *pages, int32_t first, int32_t end) {
    for (; first < end && pages->count <= MOST_PAGES; first += PAGE) {
        pages->firsts[pages->count++] = first;
    }
}

HELPER bool are_few(const Pages *pages) {
    return MOST_PAGES > 0 && pages->count <= MOST_PAGES;
}

/* The entries of two tables, for keys that lie in the pages. */
HELPER Pairs paged(const void *xs, const void *ys, const Pages *pages, Lanes keys) {
    Pairs found = {{0}, {0}};
    for (int32_t page = 0; page < pages->count; page++) {
        int32_t first = pages->firsts[page];
        Lanes within = keys - (uint16_t)first;
        found = (Pairs){look_up_page((const uint16_t *)xs + first, within, found.x),
                        look_up_page((const uint16_t *)ys + first, within, found.y)};
    }
    return found;
}

HELPER void look_up_each(uint16_t *found, const void *table, const uint16_t *keys, int32_t count) {
    for (int32_t i = 0; i < count; i += LANES) {
#pragma GCC unroll 32
        for (int n = 0; n < LANES; n++) {
            memcpy(found + i + n, (const uint16_t *)table + keys[i + n], sizeof *found);
        }
    }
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

/* The quarter of a TileSet's word that has the bit for a place. */
HELPER Lanes tile_quarter(Pairs at) {
    return (at.x >> 13 & 3) * (4 * TILE_SET_ROWS) + (at.y >> 5 & 0x3FC) + (at.x >> 11 & 3) +
           (uint16_t)(4 * tile_word(0, 0));
}

HELPER Pages tile_pages(const Block *block, Point drift) {
    TileBox box = tile_box_of(block->bounds, drift, 0);
    Pages pages;
    pages.count = 0;
    for (int32_t strip = box.left >> 6; strip <= box.right >> 6; strip++) {
        add_pages(&pages, 4 * tile_word(strip, box.bottom), 4 * tile_word(strip, box.top + 1));
    }
    return pages;
}

/* Most troops stand in a tile that is marked already, so it looks first. */
KERNEL static void mark(const Block *marked, Point drift, TileSet *tiles, const Block *next) {
    const Block block = *marked, ahead = *next;
    const Pages pages = tile_pages(&block, drift);
    _Alignas(64) uint16_t quarters[BLOCK_TROOPS], words[BLOCK_TROOPS];
    if (!are_few(&pages)) {
        for (int32_t i = 0; i < block.count; i += LANES) {
            store(quarters + i, tile_quarter(grid_places(&block, i, drift)));
        }
        look_up_each(words, tiles->words, quarters, block.count);
    }
    for (int32_t i = 0; i < block.count; i += LANES) {
        fetch_ahead(&ahead, COLUMN_X, 2, i);
        Pairs at = grid_places(&block, i, drift);
        Lanes quarter = tile_quarter(at), bit = bit_of(at.x >> 7);
        Lanes word = are_few(&pages) ? paged(tiles->words, tiles->words, &pages, quarter).x : load(words + i);
        uint32_t fresh = nonzero_bits(bit & ~word) & first_bits(block.count - i);
        for (; fresh; fresh &= fresh - 1) {
            int lane = __builtin_ctz(fresh);
            tiles->words[quarter[lane] / 4] |= (uint64_t)bit[lane] << quarter[lane] % 4 * 16;
        }
    }
}

HELPER void find_contests(const Block *block, const ContestMap *map, const Block *next) {
    const Block ahead = *next;
    const Point drift = map->drift;
    const Pages pages = tile_pages(block, drift);
    uint16_t *contests = block_column(block, COLUMN_CONTEST);
    if (are_few(&pages)) {
        for (int32_t i = 0; i < block->count; i += LANES) {
            fetch_ahead(&ahead, COLUMN_X, 2, i);
            fetch_ahead(&ahead, COLUMN_CONTEST, 1, i);
            Pairs at = grid_places(block, i, drift);
            Pairs found = paged(map->tiles.words, map->firsts, &pages, tile_quarter(at));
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
    look_up_each(contests, map->numbers + CONTEST_MAP_MARGIN, tiles, block->count);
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

KERNEL static int32_t sift(Pick *picks, int32_t count, const uint64_t *cells, int32_t contests) {
    Pages pages;
    pages.count = 0;
    add_pages(&pages, 4, 4 * (contests + 1));
    int32_t kept = 0;
    if (!are_few(&pages)) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < count; i++) {
            Pick pick = picks[kept] = picks[i];
            kept += (int32_t)(cells[pick >> PICK_CONTEST_SHIFT] >> (pick >> PICK_CELL_SHIFT & 63) & 1);
        }
        return kept;
    }
    _Alignas(64) uint16_t numbers[BLOCK_TROOPS];
    for (int32_t i = 0; i < count; i += LANES) {
        __builtin_prefetch(picks + i + BLOCK_TROOPS);
        __builtin_prefetch(picks + i + BLOCK_TROOPS + LANES / 2);
        Pairs pick = load_halves(picks + i);
        Lanes word = paged(cells, cells, &pages, pick.y << 2 | pick.x >> 14).x;
        uint32_t bits = nonzero_bits(word & bit_of(pick.x >> PICK_CELL_SHIFT)) & first_bits(count - i);
        store_packed(numbers + kept, lane_numbers() + (uint16_t)i, bits);
        kept += __builtin_popcount(bits);
    }
    for (int32_t i = 0; i < kept; i++) {
        picks[i] = picks[numbers[i]];
    }
    return kept;
}

KERNEL static void lure(const Block *block, const Goal *by_contest, int32_t contests, Goal *lures) {
    const uint16_t *numbers = block_column(block, COLUMN_CONTEST);
    const int32_t count = block->count;
    Pages pages;
    pages.count = 0;
    add_pages(&pages, 0, contests + 1);
    if (!are_few(&pages)) {
#pragma GCC unroll 8
        for (int32_t i = 0; i < count; i++) {
            lures[i] = by_contest[numbers[i]];
        }
        return;
    }
    _Alignas(64) uint16_t xs[(MOST_PAGES + 1) * PAGE], ys[(MOST_PAGES + 1) * PAGE];
    for (int32_t i = 0; i <= contests; i += LANES) {
        Pairs halves = load_halves(by_contest + i);
        store(xs + i, halves.x);
        store(ys + i, halves.y);
    }
    for (int32_t i = 0; i < count; i += LANES) {
        store_halves(lures + i, paged(xs, ys, &pages, load(numbers + i)));
    }
}
