#include "render/sky.h"

#include <stb_perlin.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/wide_light.h"

enum { NEBULA_COLUMNS = 192, NEBULA_ROWS = 108, FAINT_STARS = 1100, NEAR_STARS = 170 };

typedef struct FaintStar {
    Vec at; /* from 0 to 1 */
    Colour colour;
} FaintStar;

struct Sky {
    Floats nebula[NEBULA_ROWS + 1][NEBULA_COLUMNS + 1];
    FaintStar faint[FAINT_STARS]; /* from the top down, which is kind to the cache */
    WideLight stretched;          /* the nebula, for a canvas of this size */
    int width, height;
};

static float chance(Random *random) {
    return (float)random_below(random, 1 << 20) / (1 << 20);
}

static float cloud(float x, float y, float layer) {
    return stb_perlin_fbm_noise3(x, y, layer, 2.1f, 0.55f, 5);
}

/* `x` and `y` run from -1 to 1. A band of cloud crosses the sky, darkening toward the corners. */
static Floats nebula_at(float x, float y) {
    float bend = cloud(x * 0.9f + 4, y * 0.5f, 7.3f);
    float from_band = y + x * 0.45f + bend * 0.6f;
    float band = expf(-from_band * from_band * 1.5f);
    float violet = float_max(0.3f + cloud(x * 1.9f + bend, y * 1.1f, 1.7f) - x * 0.25f, 0);
    float teal = float_max(0.25f + cloud(x * 1.6f, y * 0.9f + bend, 11.4f) + x * 0.25f, 0);
    Floats colour = (Floats){4, 6, 15} + (Floats){3, 4, 11} * band +
                    (Floats){20, 8, 34} * (violet * violet * (0.2f + band)) +
                    (Floats){1, 16, 28} * (teal * teal * (0.2f + band));
    return colour * (1 - 0.22f * (x * x + y * y)) / 255;
}

static Colour starlight(Random *random, float strength) {
    Colour cool = {0.6f, 0.72f, 1, strength};
    Colour warm = {1, 0.88f, 0.8f, strength};
    float warmth = chance(random);
    return colour_mix(cool, warm, warmth * warmth);
}

Sky *sky_create(void) {
    Sky *sky = memory_new(1, sizeof *sky);
    for (int y = 0; y <= NEBULA_ROWS; y++) {
        for (int x = 0; x <= NEBULA_COLUMNS; x++) {
            sky->nebula[y][x] =
                nebula_at(2 * (float)x / NEBULA_COLUMNS - 1, 2 * (float)y / NEBULA_ROWS - 1);
        }
    }
    Random random = {2};
    for (int i = 0; i < FAINT_STARS; i++) {
        Vec at = {chance(&random), (float)i / FAINT_STARS};
        float brightness = chance(&random);
        sky->faint[i] = (FaintStar){at, starlight(&random, 0.08f + 0.2f * brightness * brightness)};
    }
    return sky;
}

void sky_destroy(Sky *sky) {
    if (sky) {
        wide_light_free(&sky->stretched);
        free(sky);
    }
}

static void stretch_nebula(Sky *sky, const Canvas *canvas) {
    if (sky->width == canvas->width && sky->height == canvas->height) {
        return;
    }
    WideLight *wide = &sky->stretched;
    wide_light_begin(wide, canvas, 0);
    for (int y = 0; y < wide->rows; y++) {
        float down = (float)y * NEBULA_ROWS / (float)wide->rows;
        const Floats *above = sky->nebula[(int)down];
        const Floats *below = sky->nebula[(int)down + 1];
        down -= floorf(down);
        for (int x = 0; x < wide->columns; x++) {
            float across = (float)x * NEBULA_COLUMNS / (float)wide->columns;
            int left = (int)across;
            across -= (float)left;
            wide_light_row(wide, y)[x] =
                (above[left] * (1 - across) + above[left + 1] * across) * (1 - down) +
                (below[left] * (1 - across) + below[left + 1] * across) * down;
        }
    }
    sky->width = canvas->width;
    sky->height = canvas->height;
}

void sky_begin_wide_light(Sky *sky, WideLight *wide, const Canvas *canvas) {
    stretch_nebula(sky, canvas);
    wide_light_begin(wide, canvas, 0);
    memcpy(wide->cells, sky->stretched.cells, (size_t)wide->columns * wide->rows * sizeof(Floats));
}

static float wrapped(float value, float period) {
    return value - floorf(value / period) * period;
}

/* They stay dim and grey, so that none is mistaken for a troop. */
void sky_draw_stars(const Sky *sky, Canvas *canvas, const Camera *camera, double beat) {
    Box box = canvas_box(canvas);
    float size = float_max(box.h / 900, 1 / canvas->scale);
    for (int i = 0; i < FAINT_STARS; i++) {
        const FaintStar *star = &sky->faint[i];
        canvas_glow(canvas, (Vec){star->at.x * box.w, star->at.y * box.h}, 1.3f * size,
                    colour_fade(star->colour, 1.6f));
    }
    Random random = {3};
    for (int i = 0; i < NEAR_STARS; i++) {
        float nearness = chance(&random);
        float drift = 0.008f + 0.03f * nearness;
        Vec at = {wrapped(chance(&random) * box.w - camera->centre.x * drift, box.w), 0};
        at.y = wrapped(chance(&random) * box.h + camera->centre.y * drift, box.h);
        float twinkle = sinf(TURN * ((float)fmod(beat / 8, 1) + chance(&random)));
        float strength = (0.2f + 0.3f * nearness * nearness) * (1 + 0.3f * twinkle);
        canvas_glow(canvas, at, 1.8f + 1.4f * nearness, starlight(&random, strength));
    }
}

void sky_draw(Sky *sky, Canvas *canvas, const Camera *camera, double beat) {
    stretch_nebula(sky, canvas);
    wide_light_cover(&sky->stretched, canvas);
    sky_draw_stars(sky, canvas, camera, beat);
}
