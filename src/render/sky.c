#include "render/sky.h"

#include <stb_perlin.h>
#include <stdlib.h>

#include "base/memory.h"
#include "render/soft/pixels.h"

enum { NEBULA_COLUMNS = 192, NEBULA_ROWS = 108, FAINT_STARS = 2600, NEAR_STARS = 170 };

/* The nebula and the faintest stars never move, so they are painted once for each size. */
struct Sky {
    Floats nebula[NEBULA_ROWS + 1][NEBULA_COLUMNS + 1]; /* red, green and blue, 0 to 255 */
    uint32_t *backdrop;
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
    return colour * (1 - 0.22f * (x * x + y * y));
}

Sky *sky_create(void) {
    Sky *sky = memory_new(1, sizeof *sky);
    for (int y = 0; y <= NEBULA_ROWS; y++) {
        for (int x = 0; x <= NEBULA_COLUMNS; x++) {
            sky->nebula[y][x] =
                nebula_at(2 * (float)x / NEBULA_COLUMNS - 1, 2 * (float)y / NEBULA_ROWS - 1);
        }
    }
    return sky;
}

void sky_destroy(Sky *sky) {
    if (sky) {
        free(sky->backdrop);
        free(sky);
    }
}

static void paint_nebula_row(const Sky *sky, int y) {
    float down = (float)y * NEBULA_ROWS / (float)sky->height;
    const Floats *above = sky->nebula[(int)down];
    const Floats *below = sky->nebula[(int)down + 1];
    Floats blend[NEBULA_COLUMNS + 1];
    for (int x = 0; x <= NEBULA_COLUMNS; x++) {
        blend[x] = above[x] + (below[x] - above[x]) * (down - floorf(down));
    }
    uint32_t *row = sky->backdrop + (size_t)y * sky->width;
    Floats dither = dither_row(y);
    float stride = NEBULA_COLUMNS / (float)sky->width;
    for (int x = 0; x < sky->width; x++) {
        float across = (float)x * stride;
        int left = (int)across;
        Floats colour = blend[left] + (blend[left + 1] - blend[left]) * (across - (float)left);
        Ints level = __builtin_convertvector(colour + dither[x % LANES], Ints);
        row[x] = (uint32_t)(level[0] << 16 | level[1] << 8 | level[2]);
    }
}

static Colour starlight(Random *random, float strength) {
    Colour cool = {0.6f, 0.72f, 1, strength};
    Colour warm = {1, 0.88f, 0.8f, strength};
    float warmth = chance(random);
    return colour_mix(cool, warm, warmth * warmth);
}

static void paint_backdrop(Sky *sky, int width, int height) {
    sky->backdrop = memory_resize(sky->backdrop, (size_t)width * height, sizeof *sky->backdrop);
    sky->width = width;
    sky->height = height;
    for (int y = 0; y < height; y++) {
        paint_nebula_row(sky, y);
    }
    Canvas backdrop = {sky->backdrop, width, height, 1, 1, {0, 0, width, height}, NULL};
    float size = (float)height / 1080;
    Random random = {2};
    for (int i = 0; i < FAINT_STARS; i++) {
        Vec at = {chance(&random) * (float)width, 0};
        at.y = chance(&random) * (float)height;
        float brightness = chance(&random);
        Colour colour = starlight(&random, 0.05f + 0.16f * brightness * brightness);
        canvas_disc(&backdrop, at, 0.6f * size, colour);
    }
}

static float wrapped(float value, float period) {
    return value - floorf(value / period) * period;
}

/* They stay dim and grey, so that none is mistaken for a troop. */
static void draw_near_stars(Canvas *canvas, const Camera *camera, double beat) {
    Box box = canvas_box(canvas);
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
    if (sky->width != canvas->width || sky->height != canvas->height) {
        paint_backdrop(sky, canvas->width, canvas->height);
    }
    PixelBox clip = canvas->clip;
    for (int y = clip.top; y < clip.bottom; y++) {
        memcpy(canvas_row(canvas, y) + clip.left,
               sky->backdrop + (size_t)y * sky->width + clip.left,
               (size_t)(clip.right - clip.left) * sizeof *sky->backdrop);
    }
    draw_near_stars(canvas, camera, beat);
}
