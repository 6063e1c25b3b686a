/* Counts one faction at a time into grains, and then lights and clears the tiles that it touched.
 * Each worker counts into grains of its own. */
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/pages.h"
#include "render/dust.h"
#include "render/soft/pixels.h"
#include "render/soft/soft.h"

enum { TILE_SHIFT = 4, TILE = 1 << TILE_SHIFT, RUN = 2 * LANES, MOTES_A_TURN = 4 };

typedef struct Grains {
    const Dust *dust;
    GrainGrid grid;   /* of whole tiles */
    uint16_t *counts; /* and then places for a span that is not seen */
    uint8_t *touched; /* by tile */
} Grains;

typedef struct DustJob {
    Canvas *canvas;
    Grains grains[MAX_WORKERS];
    int workers, rows, side;
    atomic_int next_motes, next_tile, next_row;
} DustJob;

/* `*last` is the box of tiles that was touched last: the next mostly lies in it too. */
static void touch(Grains *grains, PixelBox box, PixelBox *last) {
    PixelBox tiles = {box.left >> TILE_SHIFT, box.top >> TILE_SHIFT,
                      (box.right + TILE - 1) >> TILE_SHIFT, (box.bottom + TILE - 1) >> TILE_SHIFT};
    if (box.left >= box.right || box.top >= box.bottom ||
        (tiles.left >= last->left && tiles.right <= last->right && tiles.top >= last->top &&
         tiles.bottom <= last->bottom)) {
        return;
    }
    for (int row = tiles.top; row < tiles.bottom; row++) {
        memset(grains->touched + row * (grains->grid.stride / TILE) + tiles.left, 1,
               (size_t)(tiles.right - tiles.left));
    }
    *last = tiles;
}

/* Counting waits on memory anyway, so the next motes are fetched meanwhile. */
static void count_motes(Grains *grains, const Motes *motes, const TroopSpan *next, PixelBox *last) {
    int32_t places[SPAN_TROOPS];
    touch(grains, dust_place(grains->dust, &grains->grid, motes, places), last);
    uint16_t *counts = grains->counts;
    const uint8_t *weights = motes->weights;
    for (int32_t first = 0; first < motes->span.count; first += TROOP_LANES) {
        span_fetch(next, first);
        if (weights) {
#pragma GCC unroll 16
            for (int32_t i = first; i < first + TROOP_LANES; i++) {
                counts[places[i]] += weights[i];
            }
        } else {
#pragma GCC unroll 16
            for (int32_t i = first; i < first + TROOP_LANES; i++) {
                counts[places[i]]++;
            }
        }
    }
}

static void count_faction(void *context, int worker) {
    DustJob *job = context;
    Grains *grains = &job->grains[worker];
    const Census *census = &grains->dust->censuses[job->side];
    PixelBox last = {0};
    for (int from; (from = atomic_fetch_add(&job->next_motes, MOTES_A_TURN)) < census->count;) {
        for (int i = from; i < min_i32(from + MOTES_A_TURN, census->count); i++) {
            count_motes(grains, &census->list[i],
                        &census->list[min_i32(i + 1, census->count - 1)].span, &last);
        }
    }
    const Mist *mist = &census->mist;
    for (int i; (i = atomic_fetch_add(&job->next_tile, 1)) < mist->count;) {
        if (mist->tiles[i]->shows) {
            touch(grains,
                  soft_mist(grains->dust, mist, mist->tiles[i], &grains->grid, grains->counts),
                  &last);
        }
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
    const size_t stride = (size_t)grains->grid.stride;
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
            size_t at = (size_t)y * from->grid.stride + x;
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
    int columns = first->grid.stride / TILE;
    for (int row; (row = atomic_fetch_add(&job->next_row, 1)) < job->rows;) {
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
                shine_tile(sum, job->canvas, sum->dust->tones[job->side], column * TILE,
                           row * TILE);
            }
        }
    }
}

void soft_dust(Canvas *canvas, Dust *dust) {
    Workers *workers = canvas->backend->workers;
    PixelBox clip = canvas->clip;
    int shift = dust->shift;
    /* An odd number of tiles keeps a cloud's rows from crowding the same lines of the cache. */
    int columns = ((canvas->width >> shift) / TILE + 1) | 1;
    int rows = (canvas->height >> shift) / TILE + 1;
    size_t tiles = (size_t)columns * rows;
    size_t each = tiles * TILE * TILE + SPAN_TROOPS;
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
    DustJob job = {.canvas = canvas, .workers = workers->count, .rows = rows};
    GrainGrid grid = {seen, columns * TILE, (int32_t)tiles * TILE * TILE};
    for (int i = 0; i < workers->count; i++) {
        job.grains[i] = (Grains){dust, grid, dust->counts + each * i, touched + tiles * i};
    }
    for (job.side = 0; job.side < MAX_FACTIONS; job.side++) {
        job.next_motes = job.next_tile = job.next_row = 0;
        workers->run(workers, count_faction, &job);
        workers->run(workers, shine_faction, &job);
        memset(touched, 0, tiles * workers->count);
    }
    free(touched);
}
