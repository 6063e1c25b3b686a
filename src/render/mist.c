#include "render/mist.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/vectors.h"

enum {
    KEYS_ACROSS = 256,
    UNSEEN = 2 * KEYS_ACROSS * KEYS_ACROSS, /* the key of a tile for all that is out of sight */
    WORLD_EDGE = KEYS_ACROSS * MIST_TILE * 4 / 2, /* in quarter units */
    RANK_BITS = 12,
    RANKS = 1 << RANK_BITS,
    WEIGHT_BITS = 4,
    HEAVIEST = (1 << WEIGHT_BITS) - 1,
    MOST_IN_SHARE = UINT16_MAX >> WEIGHT_BITS, /* more could not be brighter */
};

/* The most motes in a grain, and a number that any cell may have. */
static const float GRAIN_MOTES = 1, CELL_MOTES = 4;

/* Each size of tile has rows of keys to itself: half as many as the size before. */
ALWAYS_INLINE int32_t first_key(int shift) {
    return UNSEEN - (UNSEEN >> shift);
}

ALWAYS_INLINE void set_weight(MistTile *tile, int cell, int32_t weight) {
    tile->weights[cell] = (uint8_t)weight;
    tile->tallies[cell] = (uint32_t)(int32_t)((RANKS - 0.5f) / (float)(weight * weight));
}

static MistTile *add_tile(Mist *mist, int32_t key, int shift) {
    MistTile *tile = mist->by_key[key] = memory_new(1, sizeof *tile);
    int32_t column = key % KEYS_ACROSS, row = (key - first_key(shift)) / KEYS_ACROSS;
    tile->key = key;
    tile->odd = (column + row) % 2;
    tile->cell = (float)(1 << shift);
    tile->corner = (Vec){(float)(column * MIST_TILE) * tile->cell - WORLD_EDGE / 4.0f,
                         (float)(row * MIST_TILE) * tile->cell - WORLD_EDGE / 4.0f};
    for (int cell = 0; cell < MIST_CELLS; cell++) {
        set_weight(tile, cell, key == UNSEEN ? HEAVIEST : 1);
    }
    if (key != UNSEEN) {
        mist->tiles =
            memory_reserve(mist->tiles, &mist->capacity, mist->count + 1, sizeof(MistTile *));
        mist->tiles[mist->count++] = tile;
    }
    return tile;
}

/* Each troop's tile and cell, and its rank. */
typedef struct Homes {
    uint32_t keys[SPAN_TROOPS];
    uint16_t cells[SPAN_TROOPS], ranks[SPAN_TROOPS];
} Homes;

WIDE_FUNCTION(find_homes,
              (TroopSpan span, const Drift *drift, Bounds sight, int shift, Homes *restrict homes),
              (span, drift, sight, shift, homes)) {
    const int32_t count = span_padded(&span);
    const int32_t left = max_i32(sight.left, -WORLD_EDGE),
                  bottom = max_i32(sight.bottom, -WORLD_EDGE);
    const int32_t right = min_i32(sight.right, WORLD_EDGE - 1),
                  top = min_i32(sight.top, WORLD_EDGE - 1);
    for (int32_t i = 0; i < count; i++) {
        int32_t x = span.x[i] + (drift->x[i] >> QUARTER_SHIFT);
        int32_t y = span.y[i] + (drift->y[i] >> QUARTER_SHIFT);
        int32_t unseen = ((x - left) | (right - x) | (y - bottom) | (top - y)) >> 31;
        uint32_t column = (uint32_t)(x + WORLD_EDGE) >> (shift + 2);
        uint32_t row = (uint32_t)(y + WORLD_EDGE) >> (shift + 2);
        uint32_t key = first_key(shift) + row / MIST_TILE * KEYS_ACROSS + column / MIST_TILE;
        homes->keys[i] = (key & ~unseen) | (UNSEEN & unseen);
        homes->cells[i] = (uint16_t)(row % MIST_TILE * MIST_TILE + column % MIST_TILE);
    }
    for (int32_t i = 0; i < count; i++) {
        homes->ranks[i] =
            trait_stirred(span.trait_low[i], span.trait_high[i], RANK_STIR) >> (16 - RANK_BITS);
    }
}

WIDE_FUNCTION(mark_under_bars,
              (const Homes *homes, const uint16_t *bars, int32_t count, uint8_t *restrict marks),
              (homes, bars, count, marks)) {
    for (int32_t i = 0; i < count; i++) {
        marks[i] = homes->ranks[i] <= bars[i] % RANKS;
    }
}

void mist_count(Mist *mist, const MistCount *how, const Motes *motes, const TroopSpan *next,
                Picked *picked) {
    if (!mist->by_key) {
        mist->by_key = memory_new(UNSEEN + 1, sizeof(MistTile *));
    }
    Drift drift;
    Homes homes;
    motes_drift(motes, &how->current, &drift);
    find_homes(motes->span, &drift, how->sight, how->shift, &homes);
    MistTile *const *by_key = mist->by_key;
    const size_t troops = (size_t)motes->span.count;
    uint16_t bars[SPAN_TROOPS] = {0};
    for (size_t first = 0; first < troops; first += TROOP_LANES) {
        span_fetch(next, (int32_t)first);
        size_t end = first + TROOP_LANES < troops ? first + TROOP_LANES : troops;
        for (size_t i = first; i < end; i++) {
            // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): all are found
            MistTile *tile = by_key[homes.keys[i]];
            if (__builtin_expect(!tile, 0)) {
                tile = add_tile(mist, (int32_t)homes.keys[i], how->shift);
            }
            bars[i] = (uint16_t)(tile->tallies[homes.cells[i]] += RANKS);
        }
    }
    uint8_t marks[SPAN_TROOPS];
    mark_under_bars(&homes, bars, span_padded(&motes->span), marks);
    const int32_t count = picked->count = span_list_marked(&motes->span, marks, picked->indices);
    for (int32_t n = 0; n < count; n++) {
        int i = picked->indices[n];
        picked->weights[n] = by_key[homes.keys[i]]->weights[homes.cells[i]];
    }
}

/* What the motes of a share's cell leave over. A share that was never counted has no weight. */
ALWAYS_INLINE int32_t amount_of(int32_t share) {
    float fine = (float)((share >> WEIGHT_BITS) * MIST_FINE);
    return (int32_t)(fine - fine / (float)max_i32(share & HEAVIEST, 1));
}

WIDE_FUNCTION(settle_tile, (MistTile *restrict tile, int share, float per_mote, bool *empty),
              (tile, share, per_mote, empty)) {
    uint16_t *restrict shares = tile->shares[share];
    int32_t any_troops = 0, any_amount = 0;
    for (int cell = 0; cell < MIST_CELLS; cell++) {
        int32_t was = shares[cell];
        int32_t now = min_i32((int32_t)(tile->tallies[cell] / RANKS), MOST_IN_SHARE)
                          << WEIGHT_BITS |
                      tile->weights[cell];
        shares[cell] = (uint16_t)now;
        any_troops |= tile->troops[cell] += (now >> WEIGHT_BITS) - (was >> WEIGHT_BITS);
        any_amount |= tile->amounts[cell] += amount_of(now) - amount_of(was);
        /* The motes take their new weight at once, so only the change in troops may fade in. */
        any_amount |= tile->changes[cell] =
            amount_of(now) - amount_of((was & ~HEAVIEST) | (now & HEAVIEST));
    }
    for (int cell = 0; cell < MIST_CELLS; cell++) {
        int32_t lighter = (int32_t)sqrtf((float)tile->troops[cell] * per_mote);
        set_weight(tile, cell, min_i32(lighter + 1, HEAVIEST));
    }
    tile->shows = any_amount != 0;
    *empty = (any_troops | any_amount) == 0;
}

void mist_settle(Mist *mist, int share, float scale) {
    for (int i = mist->count - 1; i >= 0; i--) {
        MistTile *tile = mist->tiles[i];
        bool empty = false;
        float grains = tile->cell * scale * tile->cell * scale;
        /* A new tile goes by the shares that it has seen, and errs toward more motes. */
        tile->known = min_i32(tile->known + 1, MIST_SHARES - 1);
        float whole = MIST_SHARES / (float)(tile->known + 1);
        settle_tile(tile, share, whole / float_max(GRAIN_MOTES * grains, CELL_MOTES), &empty);
        if (empty) {
            mist->by_key[tile->key] = NULL;
            mist->tiles[i] = mist->tiles[--mist->count];
            free(tile);
        }
    }
}

void mist_amounts(const Mist *mist, const MistTile *tile, int32_t *restrict amounts) {
    for (int cell = 0; cell < MIST_CELLS; cell++) {
        amounts[cell] = tile->amounts[cell] - (int32_t)((float)tile->changes[cell] * mist->to_come);
    }
}

void mist_free(Mist *mist) {
    for (int i = 0; i < mist->count; i++) {
        free(mist->tiles[i]);
    }
    if (mist->by_key) {
        free(mist->by_key[UNSEEN]);
    }
    free(mist->by_key);
    free(mist->tiles);
    *mist = (Mist){0};
}
