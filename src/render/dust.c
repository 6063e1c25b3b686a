#include "render/dust.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/pixels.h"

enum {
    SWEEP = sizeof(Pixels), /* grains that are tested for emptiness at once */
    BATCH = 256,            /* troops that are placed before any is counted */
    LEVELS = UINT8_MAX + 1,
    GRAINS_PER_CELL = 16,
};

typedef int16_t FourSteps __attribute__((vector_size(8)));

/* What a grain adds to its pixels and to the haze, by its count. */
typedef struct Tones {
    uint32_t pixels[LEVELS];
    HazeLight haze[LEVELS];
} Tones;

void dust_begin(Dust *dust, const Canvas *canvas, int shift) {
    int stride = ((canvas->width >> shift) + SWEEP) / SWEEP * SWEEP;
    int rows = (canvas->height >> shift) + 1;
    if (stride != dust->stride || rows != dust->rows) {
        free(dust->counts);
        /* Troops that are not shown are counted in BATCH bytes past the end, to save a branch. */
        dust->counts = memory_new((size_t)stride * rows + BATCH, 1);
    }
    *dust = (Dust){shift, stride, rows, dust->counts};
}

void dust_free(Dust *dust) {
    free(dust->counts);
    *dust = (Dust){0};
}

/* The grains that lie wholly inside the clip. */
static PixelBox grain_box(const Dust *dust, const Canvas *canvas) {
    PixelBox clip = canvas->clip;
    int shift = dust->shift;
    return (PixelBox){(clip.left + shift) >> shift, (clip.top + shift) >> shift,
                      clip.right >> shift, clip.bottom >> shift};
}

static Floats floats_of(Ints ints) {
    return __builtin_convertvector(ints, Floats);
}

void dust_count(Dust *dust, const Canvas *canvas, const Projection *projection, TroopSpan span) {
    PixelBox box = grain_box(dust, canvas);
    float per_pixel = 1 / (float)(1 << dust->shift);
    float scale = projection->scale * per_pixel;
    float back = projection->step_back * scale;
    Vec origin = vec_scale(projection->origin, per_pixel);
    uint8_t *counts = dust->counts;
    int32_t stride = dust->stride;
    int32_t unseen = stride * dust->rows;
    for (int32_t start = 0; start < span.count; start += BATCH) {
        int32_t count = min_i32(BATCH, span.count - start);
        int32_t places[BATCH];
        Ints nowhere = (Ints){0, 1, 2, 3} + unseen;
        for (int32_t i = 0; i < count; i += LANES, nowhere += LANES) {
            FourSteps packed;
            memcpy(&packed, span.step + start + i, sizeof packed);
            Ints steps = __builtin_convertvector(packed, Ints);
            Floats x = floats_of((Ints)pixels_load(span.x + start + i)) * scale + origin.x -
                       floats_of((Ints)((Pixels)steps << 24) >> 24) * back;
            Floats y = origin.y - floats_of((Ints)pixels_load(span.y + start + i)) * scale +
                       floats_of(steps >> 8) * back;
            Ints shown = (x >= (float)box.left) & (x < (float)box.right) & (y >= (float)box.top) &
                         (y < (float)box.bottom) &
                         (pixels_load(span.goal + start + i) != GOAL_FALLEN);
            Ints column = __builtin_convertvector((Floats)((Ints)x & shown), Ints);
            Ints row = __builtin_convertvector((Floats)((Ints)y & shown), Ints);
            pixels_store(places + i, (Pixels)(row * stride + column + (nowhere & ~shown)));
        }
        for (int32_t i = 0; i < count; i++) {
            uint8_t before = counts[places[i]];
            counts[places[i]] = (uint8_t)(before + (before < UINT8_MAX));
        }
    }
}

/* A lone troop always shows, and a dense cloud burns toward white without ever going flat. */
static void tones_fill(Tones *tones, Colour colour, float worth) {
    float lone = float_clamp(0.5f * powf(worth, 0.3f), 0.14f, 0.95f);
    tones->pixels[0] = 0;
    tones->haze[0] = 0;
    for (int count = 1; count < LEVELS; count++) {
        float density = (float)count * worth;
        float body = float_max(density / (density + 1.5f), lone);
        float heat = density * density / (density * density + 60);
        Colour lit = {colour.r * body, colour.g * body, colour.b * body, 1};
        tones->pixels[count] = pixel_from_colour(colour_mix(lit, COLOUR_WHITE, 0.55f * heat));
        /* Three full cells together must stay under HAZE_FULL. */
        float glow = 0.33f * float_max(density / (density + 0.7f), 0.4f * lone);
        tones->haze[count] = haze_light(colour_fade(colour, glow / GRAINS_PER_CELL));
    }
}

static void shine_doubled(Canvas *canvas, int x, int y, Pixels light) {
    int room = canvas->clip.right - 2 * x;
    for (int row = 2 * y; row < 2 * y + 2; row++) {
        uint32_t *to = canvas_row(canvas, row) + 2 * x;
        pixels_shine(to, room, __builtin_shufflevector(light, light, 0, 0, 1, 1));
        if (room > LANES) {
            pixels_shine(to + LANES, room - LANES,
                         __builtin_shufflevector(light, light, 2, 2, 3, 3));
        }
    }
}

void dust_shine(Dust *dust, Canvas *canvas, Haze *haze, Colour colour, float worth) {
    Tones tones;
    tones_fill(&tones, colour, worth);
    PixelBox box = grain_box(dust, canvas);
    bool doubled = dust->shift > 0;
    for (int y = box.top; y < box.bottom; y++) {
        uint8_t *counts = dust->counts + (size_t)y * dust->stride;
        uint32_t *row = canvas_row(canvas, y);
        HazeLight *cells = haze->cells + y / LANES * haze->stride;
        for (int start = box.left / SWEEP * SWEEP; start < box.right; start += SWEEP) {
            if (!pixels_any(pixels_load(counts + start))) {
                continue;
            }
            for (int x = start; x < start + SWEEP && x < box.right; x += LANES) {
                const uint8_t *four = counts + x;
                Pixels light = {tones.pixels[four[0]], tones.pixels[four[1]], tones.pixels[four[2]],
                                tones.pixels[four[3]]};
                cells[x / LANES] += tones.haze[four[0]] + tones.haze[four[1]] +
                                    tones.haze[four[2]] + tones.haze[four[3]];
                if (doubled) {
                    shine_doubled(canvas, x, y, light);
                } else {
                    pixels_shine(row + x, box.right - x, light);
                }
            }
            pixels_store(counts + start, pixels_all(0));
        }
    }
}
