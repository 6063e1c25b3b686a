/* Rectangles of tiles, and sets of tiles with a bit for each. */
#pragma once

#include <string.h>

#include "sim/span.h"
#include "sim/tiles.h"

enum {
    TILE_ROW_WORDS = TILES_ACROSS / 64,
    TILE_SET_WORDS = (TILES_ACROSS + 4) * TILE_ROW_WORDS,
};

/* Edges included. */
typedef struct TileBox {
    int32_t left, bottom, right, top;
} TileBox;

#define NO_TILES ((TileBox){TILES_ACROSS, TILES_ACROSS, -1, -1})

/* Row by row, with two empty rows at each end. A strip is the tiles of one word in each row. Start
 * with zero words and NO_TILES. */
typedef struct TileSet {
    uint64_t words[TILE_SET_WORDS];
    TileBox box; /* holds them all */
} TileSet;

static inline int32_t tile_word(int32_t strip, int32_t row) {
    return (row + 2) * TILE_ROW_WORDS + strip;
}

/* The tiles within `reach` tiles of some bounds. */
static inline TileBox tile_box_of(Bounds bounds, Point drift, int32_t reach) {
    enum { SHIFT = TILE_SHIFT - QUARTER_SHIFT, LAST = TILES_ACROSS - 1 };
    Point origin = in_quarters((Point){WORLD_HALF + drift.x, WORLD_HALF + drift.y});
    return (TileBox){max_i32(((bounds.left + origin.x) >> SHIFT) - reach, 0),
                     max_i32(((bounds.bottom + origin.y) >> SHIFT) - reach, 0),
                     min_i32(((bounds.right + origin.x) >> SHIFT) + reach, LAST),
                     min_i32(((bounds.top + origin.y) >> SHIFT) + reach, LAST)};
}

static inline TileBox tile_box_join(TileBox a, TileBox b) {
    return (TileBox){min_i32(a.left, b.left), min_i32(a.bottom, b.bottom),
                     max_i32(a.right, b.right), max_i32(a.top, b.top)};
}

static inline int32_t tile_box_area(TileBox box) {
    return (box.right - box.left + 1) * (box.top - box.bottom + 1);
}

/* A box's columns in a strip that it reaches into. */
static inline uint64_t tile_box_bits(TileBox box, int32_t strip) {
    return UINT64_MAX << max_i32(box.left - 64 * strip, 0) &
           UINT64_MAX >> max_i32(64 * strip + 63 - box.right, 0);
}

static inline void tile_set_add(TileSet *set, TileBox box) {
    set->box = tile_box_join(set->box, box);
    for (int32_t strip = box.left >> 6; strip <= box.right >> 6; strip++) {
        uint64_t bits = tile_box_bits(box, strip);
        for (int32_t row = box.bottom; row <= box.top; row++) {
            set->words[tile_word(strip, row)] |= bits;
        }
    }
}

static inline bool tile_set_meets(const TileSet *set, TileBox box) {
    int32_t bottom = max_i32(box.bottom, set->box.bottom), top = min_i32(box.top, set->box.top);
    int32_t right = min_i32(box.right, set->box.right);
    for (int32_t strip = max_i32(box.left, set->box.left) >> 6; strip <= right >> 6; strip++) {
        uint64_t bits = tile_box_bits(box, strip);
        for (int32_t row = bottom; row <= top; row++) {
            if (set->words[tile_word(strip, row)] & bits) {
                return true;
            }
        }
    }
    return false;
}

static inline void tile_set_clear(TileSet *set) {
    if (set->box.bottom <= set->box.top) {
        memset(set->words + tile_word(0, set->box.bottom), 0,
               (size_t)(set->box.top - set->box.bottom + 1) * TILE_ROW_WORDS * sizeof(uint64_t));
    }
    set->box = NO_TILES;
}

/* Moves one set's tiles into another. */
static inline void tile_set_take(TileSet *into, TileSet *from) {
    for (int32_t word = tile_word(0, from->box.bottom); word < tile_word(0, from->box.top + 1);
         word++) {
        into->words[word] |= from->words[word];
    }
    into->box = tile_box_join(into->box, from->box);
    tile_set_clear(from);
}
