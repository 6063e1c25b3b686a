#include "render/soft/troop_dust.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/soft/pixels.h"

enum {
    TILE_SHIFT = 5,
    TILE = 1 << TILE_SHIFT,
    CELL = 1 << DUST_CELL_SHIFT,
    LEVELS = 256,
    WAKE_LINKS = 6,
    WAKE_TICKS = 27, /* of flight, from one link to the next */
};

static const float WAKE_STRENGTH = 0.075f;

/* What a grain adds to its pixels, by its count shifted down by `coarseness` and rounded up. */
typedef struct Tones {
    uint32_t pixels[LEVELS];
    int coarseness;
} Tones;

static int tile_columns(const Dust *dust) {
    return dust->stride / TILE;
}

void dust_begin(Dust *dust, const Canvas *canvas, int shift) {
    /* An odd number of tiles keeps a cloud's rows from crowding the same lines of the cache. */
    int stride = (((canvas->width >> shift) / TILE + 1) | 1) * TILE;
    int rows = ((canvas->height >> shift) / TILE + 1) * TILE;
    if (stride != dust->stride || rows != dust->rows) {
        dust_free(dust);
        dust->counts = memory_new((size_t)stride * rows + PLACING_BATCH, sizeof *dust->counts);
        dust->touched = memory_new((size_t)stride / TILE * rows / TILE, 1);
    }
    *dust = (Dust){shift, stride, rows, dust->counts, dust->touched};
}

void dust_free(Dust *dust) {
    free(dust->counts);
    free(dust->touched);
    *dust = (Dust){0};
}

/* The grains that lie wholly inside the clip. */
static PixelBox grain_box(const Dust *dust, const Canvas *canvas) {
    PixelBox clip = canvas->clip;
    int shift = dust->shift;
    return (PixelBox){(clip.left + shift) >> shift, (clip.top + shift) >> shift,
                      clip.right >> shift, clip.bottom >> shift};
}

/* `*last` is the box of tiles that was touched last: the next batch mostly lies in it too. */
static void touch(Dust *dust, PixelBox grains, PixelBox *last) {
    PixelBox tiles = {grains.left >> TILE_SHIFT, grains.top >> TILE_SHIFT,
                      (grains.right + TILE - 1) >> TILE_SHIFT,
                      (grains.bottom + TILE - 1) >> TILE_SHIFT};
    if (tiles.left >= tiles.right || (tiles.left >= last->left && tiles.right <= last->right &&
                                      tiles.top >= last->top && tiles.bottom <= last->bottom)) {
        return;
    }
    for (int row = tiles.top; row < tiles.bottom; row++) {
        memset(dust->touched + row * tile_columns(dust) + tiles.left, 1,
               (size_t)(tiles.right - tiles.left));
    }
    *last = tiles;
}

/* A point of light shared among the four grains around it, so that it glides. */
static void draw_glint(Canvas *canvas, int shift, Vec at, Colour light) {
    int size = 1 << shift;
    Vec corner = {(at.x - 0.5f) * (float)size, (at.y - 0.5f) * (float)size};
    int x = (int)corner.x;
    int y = (int)corner.y;
    if (x <= canvas->clip.left || y <= canvas->clip.top || x + LANES > canvas->clip.right ||
        y + size >= canvas->clip.bottom) {
        return;
    }
    float right = corner.x - (float)x;
    float down = corner.y - (float)y;
    Floats across = shift ? (Floats){1 - right, 1, right} : (Floats){1 - right, right};
    for (int row = 0; row <= size; row++) {
        Floats share = across * 210 * (row == 0 ? 1 - down : row == size ? down : 1);
        pixels_shine(canvas_row(canvas, y + row) + x, LANES,
                     pixels_from_floats(share * light.r, share * light.g, share * light.b));
    }
}

/* A glint in flight lays a wake in the bloom for all the troops that it was picked from. */
static void draw_wake(Bloom *bloom, Vec at, Vec link, DustStyle style) {
    Colour colour = colour_deepen(style.colour);
    float strength = WAKE_STRENGTH * style.worth / style.glint_share / (CELL * CELL);
    for (int i = 0; i < WAKE_LINKS; i++) {
        at = vec_add(at, link);
        Vec cell = vec_scale(at, 1.0f / CELL);
        if (box_contains((Box){0, 0, (float)bloom->columns, (float)bloom->rows}, cell)) {
            bloom_add(
                bloom, (int)cell.x, (int)cell.y,
                colour_fade(colour, float_min(strength, 1) * (float)(WAKE_LINKS - i) / WAKE_LINKS));
        }
    }
}

/* The first few troops of each batch glint: they stay the same ones until some of them fall. */
static void draw_glints(const Dust *dust, Canvas *canvas, Bloom *bloom,
                        const Projection *projection, const TroopSpan *span, int32_t first,
                        DustStyle style) {
    Colour pale = colour_mix(style.colour, COLOUR_WHITE, 0.5f);
    int32_t count = min_i32(PLACING_BATCH, span->count - first);
    float rounding = (float)(span->trait[first] & 255) / 256;
    int32_t glints = min_i32((int32_t)(style.glint_share * (float)count + rounding), count);
    for (int32_t i = first; i < first + glints; i++) {
        if (span->goal[i] == GOAL_FALLEN) {
            continue;
        }
        Vec at = projection_of_troop(projection, span, i);
        draw_glint(canvas, dust->shift, at, pale);
        if (goal_duty(span->goal[i]) != DUTY_GARRISON) {
            Vec back = {-(float)span->step[i].x, (float)span->step[i].y};
            draw_wake(bloom, at, vec_scale(back, WAKE_TICKS * STEP_SCALE * projection->scale),
                      style);
        }
    }
}

static void count_faction(Dust *dust, Canvas *canvas, Bloom *bloom, const TroopBins *placing,
                          const Sim *sim, int32_t faction, DustStyle style) {
    Binner *place = binner_vector() ? binner_vector() : binner_portable();
    PixelBox last = {0};

    int32_t spans = troops_span_count(sim, faction);
    for (int32_t index = 0; index < spans; index++) {
        TroopSpan span = troops_span(sim, faction, index);
        TroopSpan next = troops_span(sim, faction, min_i32(index + 1, spans - 1));

        for (int32_t first = 0; first < span.count; first += PLACING_BATCH) {

            __builtin_prefetch(span.trait + first);
            touch(dust, place(placing, &span, first, &next), &last);
            draw_glints(dust, canvas, bloom, &placing->projection, &span, first, style);
        }
    }
}

/* As on film: thin dust takes the deep shade of its colour, and thick dust burns toward white. */
static Colour exposed(Colour colour, float exposure) {
    Colour deep = colour_deepen(colour);
    Floats light =
        ((Floats){deep.r, deep.g, deep.b} + 0.04f + 0.07f * float_min(exposure, 3)) * exposure;
    light = 1 - 1 / (1 + light + 0.3f * light * light);
    return (Colour){light[0], light[1], light[2], 1};
}

static void tones_fill(Tones *tones, DustStyle style) {
    /* The levels reach to 20 times a garrison's density, however many troops that takes. */
    tones->coarseness = 0;
    while (style.worth * (float)(LEVELS << tones->coarseness) < 20 && tones->coarseness < 7) {
        tones->coarseness++;
    }
    /* A lone troop always shows. */
    float lone = float_clamp(0.4f * sqrtf(style.worth), 0.07f, 3);
    tones->pixels[0] = 0;
    for (int level = 1; level < LEVELS; level++) {
        float density = (float)(level << tones->coarseness) * style.worth;
        float exposure = lone + 0.27f * density / (1 + style.worth);
        tones->pixels[level] = pixel_from_colour(exposed(style.colour, exposure));
    }
}

static void shine_four(Canvas *canvas, int shift, int x, int y, Pixels light) {
    int room = canvas->clip.right - (x << shift);
    if (shift == 0) {
        pixels_shine(canvas_row(canvas, y) + x, room, light);
        return;
    }
    for (int row = 2 * y; row < 2 * y + 2; row++) {
        uint32_t *to = canvas_row(canvas, row) + 2 * x;
        pixels_shine(to, room, __builtin_shufflevector(light, light, 0, 0, 1, 1));
        if (room > LANES) {
            pixels_shine(to + LANES, room - LANES,
                         __builtin_shufflevector(light, light, 2, 2, 3, 3));
        }
    }
}

/* Lights and clears the grains of one cell of the bloom, and returns the sum of their levels. */
static int shine_cell(Dust *dust, Canvas *canvas, const Tones *tones, int left, int top) {
    uint16_t *counts = dust->counts + (size_t)top * dust->stride + left;
    Shorts any = {0};
    for (int row = 0; row < CELL; row++) {
        any |= (Shorts)pixels_load(counts + row * dust->stride);
    }
    if (!pixels_any((Pixels)any)) {
        return 0;
    }
    Shorts sums = {0};
    for (int y = top; y < top + CELL; y++, counts += dust->stride) {
        Shorts levels = (Shorts)pixels_load(counts);
        if (!pixels_any((Pixels)levels)) {
            continue;
        }
        levels = (levels + (uint16_t)((1 << tones->coarseness) - 1)) >> tones->coarseness;
        levels = (levels | (Shorts)(levels >= LEVELS)) & (LEVELS - 1);
        sums += levels;
        pixels_store(counts, pixels_all(0));
        const uint32_t *tone = tones->pixels;
        shine_four(canvas, dust->shift, left, y,
                   (Pixels){tone[levels[0]], tone[levels[1]], tone[levels[2]], tone[levels[3]]});
        if ((left + LANES) << dust->shift < canvas->clip.right) {
            shine_four(
                canvas, dust->shift, left + LANES, y,
                (Pixels){tone[levels[4]], tone[levels[5]], tone[levels[6]], tone[levels[7]]});
        }
    }
    return sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5] + sums[6] + sums[7];
}

static void shine_tile(Dust *dust, Canvas *canvas, Bloom *bloom, const Tones *tones,
                       DustStyle style, int tile) {
    int left = tile % tile_columns(dust) * TILE;
    int top = tile / tile_columns(dust) * TILE;
    float per_level = style.worth * (float)(1 << tones->coarseness) / (CELL * CELL);
    Colour glow = colour_mix(style.colour, colour_deepen(style.colour), 0.6f);
    for (int y = top; y < top + TILE; y += CELL) {
        for (int x = left; x < left + TILE; x += CELL) {
            float density = (float)shine_cell(dust, canvas, tones, x, y) * per_level;
            if (density > 0) {
                bloom_add(bloom, x / CELL, y / CELL,
                          colour_fade(glow, 0.4f * density / (density + 0.7f)));
            }
        }
    }
}

void dust_draw(Dust *dust, Canvas *canvas, Bloom *bloom, const Projection *projection,
               const Sim *sim, int32_t faction, DustStyle style) {
    float per_pixel = 1 / (float)(1 << dust->shift);
    TroopBins placing = {.projection = {vec_scale(projection->origin, per_pixel),
                                        projection->scale * per_pixel, projection->back * per_pixel,
                                        projection->scatter * per_pixel},
                         .seen = grain_box(dust, canvas),
                         .counts = dust->counts,
                         .stride = dust->stride,
                         .unseen = dust->stride * dust->rows};
    if (placing.seen.left >= placing.seen.right || placing.seen.top >= placing.seen.bottom) {
        return;
    }
    count_faction(dust, canvas, bloom, &placing, sim, faction, style);
    Tones tones;
    tones_fill(&tones, style);
    for (int tile = 0; tile < tile_columns(dust) * dust->rows / TILE; tile++) {
        if (dust->touched[tile]) {
            shine_tile(dust, canvas, bloom, &tones, style, tile);
            dust->touched[tile] = 0;
        }
    }
}
