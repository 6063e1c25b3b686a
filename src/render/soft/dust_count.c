/* Counts one faction at a time into grains, and then lights and clears the tiles that it touched.
 * Each worker counts into grains of its own. */
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/pages.h"
#include "render/dust.h"
#include "render/soft/pixels.h"
#include "render/soft/soft.h"
#include "sim/troops.h"

enum {
    BATCH = 640,
    TILE_SHIFT = 4,
    TILE = 1 << TILE_SHIFT,
    PART_SHIFT = 5, /* from a position to the current's parts */
    RUN = 2 * LANES,
    BLOCKS_A_TURN = 8,
};

_Static_assert(UNIT == CURRENT_GRAIN << PART_SHIFT, "a part is a whole number of steps");

typedef struct Grains {
    const Dust *dust;
    PixelBox seen;
    int32_t stride, rows; /* whole tiles */
    uint16_t *counts;     /* and then BATCH places for troops that are not seen */
    uint8_t *touched;     /* by tile */
} Grains;

typedef struct DustJob {
    Canvas *canvas;
    Grains grains[MAX_WORKERS];
    int workers;
    int32_t faction;
    atomic_int next_block, next_row;
} DustJob;

ALWAYS_INLINE int16_t high_product(int16_t a, int16_t b) {
    return (int16_t)(a * b >> 16);
}

/* A batch on its way to the picture, in 16 bits so that more are done at a time. Sums wrap. */
typedef struct DustBatch {
    int16_t x[BATCH], y[BATCH]; /* in parts */
    int16_t off_x[BATCH],
        off_y[BATCH]; /* in steps: in the end, how far from its position it is drawn */
    int16_t swell[BATCH], sway[BATCH];
} DustBatch;

/* Takes back the part of its step that each has not flown yet, and scatters it a little, which
 * hides the cells in which troops meet. */
ALWAYS_INLINE void start(DustBatch *restrict batch, const TroopSpan *span, int32_t first,
                         int32_t count, float lag) {
    const int32_t *xs = span->x + first;
    const int32_t *ys = span->y + first;
    const Step *steps = span->step + first;
    const uint32_t *traits = span->trait + first;
    const int16_t back = (int16_t)(lag * STEP_SCALE * 32);
    for (int32_t i = 0; i < count; i++) {
        int16_t stirred = (int16_t)(traits[i] * TRAIT_STIR >> 16);
        int16_t step = 0;
        memcpy(&step, steps + i, sizeof step);
        int16_t step_x = (int16_t)((int16_t)((uint16_t)step << 8) >> 8);
        int16_t aside = (int16_t)((uint16_t)stirred << 8);
        int16_t off_x = (int16_t)((stirred >> 6) - ((int16_t)(step_x * back) >> 5));
        int16_t off_y = (int16_t)((aside >> 6) - ((int16_t)((step >> 8) * back) >> 5));
        batch->x[i] = (int16_t)((xs[i] >> PART_SHIFT) + (off_x >> PART_SHIFT));
        batch->y[i] = (int16_t)((ys[i] >> PART_SHIFT) + (off_y >> PART_SHIFT));
        batch->off_x[i] = (int16_t)(off_x - batch->x[i] * (1 << PART_SHIFT));
        batch->off_y[i] = (int16_t)(off_y - batch->y[i] * (1 << PART_SHIFT));
    }
}

/* Short loops, because a compiler makes good vector code only of those. */
ALWAYS_INLINE void carry(DustBatch *restrict batch, int32_t count, const Current *current) {
#pragma GCC unroll 4
    for (int w = 0; w < CURRENT_WAVES; w++) {
        const Wave wave = current->waves[w];
        for (int32_t i = 0; i < count; i++) {
            int16_t turn =
                (int16_t)(batch->x[i] * wave.across + batch->y[i] * wave.up + wave.phase +
                          (w < CURRENT_LONG_WAVES ? 0 : batch->sway[i] * 4));
            batch->swell[i] = high_product(turn, (int16_t)((turn >> 15 ^ turn) ^ INT16_MAX));
        }
        for (int32_t i = 0; i < count; i++) {
            int16_t swell = batch->swell[i];
            batch->sway[i] = (int16_t)((w ? batch->sway[i] : 0) + (w % 2 ? swell : -swell));
            batch->x[i] = (int16_t)(batch->x[i] + high_product(swell, wave.push_x));
            batch->y[i] = (int16_t)(batch->y[i] + high_product(swell, wave.push_y));
        }
    }
    for (int32_t i = 0; i < count; i++) {
        batch->off_x[i] = (int16_t)(batch->off_x[i] + batch->x[i] * (1 << PART_SHIFT));
        batch->off_y[i] = (int16_t)(batch->off_y[i] + batch->y[i] * (1 << PART_SHIFT));
    }
}

/* Finds the grains of `count` troops from `first`, and a box that holds those that are seen. */
WIDE_FUNCTION(place,
              (const Grains *grains, const TroopSpan *span, int32_t first, int32_t count,
               int32_t *restrict places, PixelBox *box),
              (grains, span, first, count, places, box)) {
    const Dust *dust = grains->dust;
    const int32_t *xs = span->x + first;
    const int32_t *ys = span->y + first;
    const Goal *goals = span->goal + first;
    DustBatch batch;
    count = (count + TROOP_LANES - 1) & -TROOP_LANES;
    start(&batch, span, first, count, dust->lag);
    carry(&batch, count, &dust->current);

    const float scale = dust->scale / UNIT;
    /* Counting from a grain before the clip keeps those outside it from rounding into it. */
    const Vec origin = {dust->origin.x + 1 - (float)grains->seen.left,
                        dust->origin.y + 1 - (float)grains->seen.top};
    const int32_t width = grains->seen.right - grains->seen.left;
    const int32_t height = grains->seen.bottom - grains->seen.top;
    const int32_t stride = grains->stride;
    const int32_t corner = (grains->seen.top - 1) * stride + grains->seen.left - 1;
    const int32_t unseen = grains->rows * stride;
    int32_t left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        int32_t column = (int32_t)(origin.x + (float)(xs[i] + batch.off_x[i]) * scale);
        int32_t row = (int32_t)(origin.y - (float)(ys[i] + batch.off_y[i]) * scale);
        int32_t outside = (column - 1) | (width - column) | (row - 1) | (height - row);
        int32_t grain = (int32_t)((uint32_t)row * (uint32_t)stride + (uint32_t)(column + corner));
        int32_t hidden = outside >> 31 | -(goals[i] == GOAL_FALLEN);
        places[i] = (grain & ~hidden) | ((unseen + i) & hidden);
        left = min_i32(left, column);
        right = max_i32(right, column);
        top = min_i32(top, row);
        bottom = max_i32(bottom, row);
    }
    *box = (PixelBox){
        max_i32(left - 1, 0) + grains->seen.left, max_i32(top - 1, 0) + grains->seen.top,
        min_i32(right, width) + grains->seen.left, min_i32(bottom, height) + grains->seen.top};
}

/* `*last` is the box of tiles that was touched last: the next batch mostly lies in it too. */
static void touch(Grains *grains, PixelBox box, PixelBox *last) {
    PixelBox tiles = {box.left >> TILE_SHIFT, box.top >> TILE_SHIFT,
                      (box.right + TILE - 1) >> TILE_SHIFT, (box.bottom + TILE - 1) >> TILE_SHIFT};
    if (tiles.left >= last->left && tiles.right <= last->right && tiles.top >= last->top &&
        tiles.bottom <= last->bottom) {
        return;
    }
    for (int row = tiles.top; row < tiles.bottom; row++) {
        memset(grains->touched + row * (grains->stride / TILE) + tiles.left, 1,
               (size_t)(tiles.right - tiles.left));
    }
    *last = tiles;
}

/* Counting waits on memory anyway, so the next troops are fetched meanwhile. */
static void count_places(uint16_t *counts, const int32_t *places, int32_t count,
                         const TroopSpan *next, int32_t first) {
    int32_t i = 0;
    for (; i + TROOP_LANES <= count; i += TROOP_LANES) {
        int32_t ahead = min_i32(first + i, next->count);
        __builtin_prefetch(next->x + ahead);
        __builtin_prefetch(next->y + ahead);
        __builtin_prefetch(next->goal + ahead);
        __builtin_prefetch(next->step + ahead);
        __builtin_prefetch(next->trait + ahead);
#pragma GCC unroll 16
        for (int lane = 0; lane < TROOP_LANES; lane++) {
            counts[places[i + lane]]++;
        }
    }
    for (; i < count; i++) {
        counts[places[i]]++;
    }
}

static void count_blocks(Grains *grains, int32_t faction, int32_t from, int32_t to) {
    const Sim *sim = grains->dust->sim;
    uint16_t *counts = grains->counts;
    PixelBox last = {0};
    int32_t blocks = troops_block_count(sim, faction);
    for (int32_t block = from; block < to; block++) {
        TroopSpan span = troops_block(sim, faction, block);
        TroopSpan next = troops_block(sim, faction, min_i32(block + 1, blocks - 1));
        for (int32_t first = 0; first < span.count; first += BATCH) {
            int32_t count = min_i32(BATCH, span.count - first);
            int32_t places[BATCH];
            PixelBox box;
            place(grains, &span, first, count, places, &box);
            if (box.left < box.right && box.top < box.bottom) {
                touch(grains, box, &last);
                bool more = first + BATCH < span.count;
                count_places(counts, places, count, more ? &span : &next, more ? first + BATCH : 0);
            }
        }
    }
}

static void count_faction(void *context, int worker) {
    DustJob *job = context;
    Grains *grains = &job->grains[worker];
    int32_t blocks = troops_block_count(grains->dust->sim, job->faction);
    for (int32_t from; (from = atomic_fetch_add(&job->next_block, BLOCKS_A_TURN)) < blocks;) {
        count_blocks(grains, job->faction, from, min_i32(from + BLOCKS_A_TURN, blocks));
    }
}

static inline void shine_four(Canvas *canvas, int shift, int x, int y, Pixels light) {
    int room = canvas->clip.right - (x << shift);
    if (shift == 0 && room > 0) {
        pixels_shine(canvas_row(canvas, y) + x, room, light);
        return;
    }
    for (int row = 2 * y; row < 2 * y + 2 && room > 0; row++) {
        uint32_t *to = canvas_row(canvas, row) + 2 * x;
        pixels_shine(to, room, __builtin_shufflevector(light, light, 0, 0, 1, 1));
        if (room > LANES) {
            pixels_shine(to + LANES, room - LANES,
                         __builtin_shufflevector(light, light, 2, 2, 3, 3));
        }
    }
}

static void shine_tile(const Grains *grains, Canvas *canvas, const uint32_t *tones, int left,
                       int top) {
    int coarseness = grains->dust->coarseness;
    int shift = grains->dust->shift;
    const size_t stride = (size_t)grains->stride;
    uint16_t *row = grains->counts + top * stride;
    for (int y = top; y < top + TILE; y++, row += stride) {
        for (int x = left; x < left + TILE; x += RUN) {
            uint16_t *counts = row + x;
            Shorts levels = (Shorts)pixels_load(counts);
            if (!pixels_any((Pixels)levels)) {
                continue;
            }
            pixels_store(counts, pixels_all(0));
            levels = (levels + (uint16_t)((1 << coarseness) - 1)) >> coarseness;
            levels = (levels | (Shorts)(levels >= DUST_LEVELS)) & (DUST_LEVELS - 1);
            shine_four(
                canvas, shift, x, y,
                (Pixels){tones[levels[0]], tones[levels[1]], tones[levels[2]], tones[levels[3]]});
            shine_four(
                canvas, shift, x + LANES, y,
                (Pixels){tones[levels[4]], tones[levels[5]], tones[levels[6]], tones[levels[7]]});
        }
    }
}

static void pour_tile(const Grains *from, const Grains *into, int left, int top) {
    for (int y = top; y < top + TILE; y++) {
        for (int x = left; x < left + TILE; x += RUN) {
            size_t at = (size_t)y * from->stride + x;
            Shorts sum =
                (Shorts)pixels_load(into->counts + at) + (Shorts)pixels_load(from->counts + at);
            pixels_store(into->counts + at, (Pixels)sum);
            pixels_store(from->counts + at, pixels_all(0));
        }
    }
}

static void shine_faction(void *context, int worker) {
    (void)worker;
    DustJob *job = context;
    const Grains *first = job->grains;
    int columns = first->stride / TILE;
    for (int row; (row = atomic_fetch_add(&job->next_row, 1)) < first->rows / TILE;) {
        for (int column = 0; column < columns; column++) {
            const Grains *sum = NULL;
            for (const Grains *each = first; each < first + job->workers; each++) {
                if (!each->touched[row * columns + column]) {
                    continue;
                }
                if (sum) {
                    pour_tile(each, sum, column * TILE, row * TILE);
                } else {
                    sum = each;
                }
            }
            if (sum) {
                shine_tile(sum, job->canvas, sum->dust->tones[job->faction - 1], column * TILE,
                           row * TILE);
            }
        }
    }
}

void soft_dust(Canvas *canvas, Dust *dust, Workers *workers) {
    PixelBox clip = canvas->clip;
    int shift = dust->shift;
    /* An odd number of tiles keeps a cloud's rows from crowding the same lines of the cache. */
    int columns = ((canvas->width >> shift) / TILE + 1) | 1;
    int rows = (canvas->height >> shift) / TILE + 1;
    size_t tiles = (size_t)columns * rows;
    size_t each = tiles * TILE * TILE + BATCH;
    size_t room = each * workers->count;
    if (room != dust->count_room) {
        free(dust->counts);
        dust->counts = memory_new(room, sizeof *dust->counts);
        pages_prefer_huge(dust->counts, room * sizeof *dust->counts);
        dust->count_room = room;
    }
    PixelBox seen = {(clip.left + shift) >> shift, (clip.top + shift) >> shift, clip.right >> shift,
                     clip.bottom >> shift};
    if (seen.left >= seen.right || seen.top >= seen.bottom) {
        return;
    }
    uint8_t *touched = memory_new(tiles, (size_t)workers->count);
    DustJob job = {.canvas = canvas, .workers = workers->count};
    for (int i = 0; i < workers->count; i++) {
        job.grains[i] = (Grains){
            dust, seen, columns * TILE, rows * TILE, dust->counts + each * i, touched + tiles * i};
    }
    for (job.faction = 1; job.faction <= MAX_FACTIONS; job.faction++) {
        job.next_block = job.next_row = 0;
        workers->run(workers, count_faction, &job);
        workers->run(workers, shine_faction, &job);
        memset(touched, 0, tiles * workers->count);
    }
    free(touched);
}
