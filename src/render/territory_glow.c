#include "render/territory_glow.h"

#include <stb_perlin.h>
#include <stdlib.h>

#include "base/memory.h"

enum { WISP_SIZE = 256, WISP_OCTAVES = 5 };

static const float REACH = 620;     /* units from a star */
static const float WISP_UNITS = 13; /* across one texel */
static const float FADE_BEATS = 1.5f;
static const float BRIGHTEST = 0.25f;

struct TerritoryGlow {
    float wisps[WISP_SIZE][WISP_SIZE]; /* how thick the nebula is; it repeats */
    Floats tints[MAX_STARS];           /* each star's red, green, blue and strength, as shown */
    double beat;
    WideLight sums, spread; /* of the tints, at coarseness 2 and 1 */
};

static float repeating_noise(float x, float y, int period, float layer) {
    float scale = (float)period / WISP_SIZE;
    return stb_perlin_noise3(x * scale, y * scale, layer, period, period, 0);
}

/* Noise bent by other noise, which draws it out into filaments. */
static float wisp_at(float x, float y) {
    float bent_x = x + 22 * repeating_noise(x, y, 8, 3.4f);
    float bent_y = y + 22 * repeating_noise(x, y, 8, 9.6f);
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < WISP_OCTAVES; octave++) {
        sum += weight * repeating_noise(bent_x, bent_y, 8 << octave, 0.5f);
        weight *= 0.68f;
    }
    float thickness = float_max(0.7f + sum * 0.9f, 0);
    return 0.16f + thickness * thickness;
}

TerritoryGlow *territory_glow_create(void) {
    TerritoryGlow *glow = memory_new(1, sizeof *glow);
    for (int y = 0; y < WISP_SIZE; y++) {
        for (int x = 0; x < WISP_SIZE; x++) {
            glow->wisps[y][x] = wisp_at((float)x, (float)y);
        }
    }
    glow->beat = -INFINITY;
    return glow;
}

void territory_glow_destroy(TerritoryGlow *glow) {
    if (glow) {
        wide_light_free(&glow->sums);
        wide_light_free(&glow->spread);
        free(glow);
    }
}

static void fade_tints(TerritoryGlow *glow, const Sim *sim, Look look, double beat) {
    double passed = beat - glow->beat;
    float share = passed < 0 || passed > 1 ? 1 : 1 - expf(-(float)passed / FADE_BEATS);
    glow->beat = beat;
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        Colour colour = colour_deepen(look_colour(look, star->owner));
        float strength = star->owner ? 0.55f + 0.2f * (float)star->level : 0.16f;
        /* Yellows look far brighter than blues of the same strength. */
        strength /= 0.6f + 0.3f * colour.r + 0.9f * colour.g;
        Floats tint = (Floats){colour.r, colour.g * 0.85f, colour.b, 1} * strength;
        glow->tints[i] += (tint - glow->tints[i]) * share;
    }
}

/* However many stars overlap, the sky stays dark enough to see troops against. */
static void gather(TerritoryGlow *glow, const Canvas *canvas, const Camera *camera,
                   const Sim *sim) {
    WideLight *sums = &glow->sums;
    wide_light_begin(sums, canvas, 2);
    for (int32_t i = 0; i < sim->star_count; i++) {
        wide_light_glow(sums, camera_project(camera, sim->stars[i].at), REACH * camera->zoom,
                        glow->tints[i]);
    }
    for (int i = 0; i < sums->columns * sums->rows; i++) {
        sums->cells[i] *= BRIGHTEST / (1 + sums->cells[i][3]);
    }
    wide_light_begin(&glow->spread, canvas, 1);
    wide_light_add_coarser(&glow->spread, sums);
}

/* `first` and `down` are in texels, and over zero. */
static void light_row(const TerritoryGlow *glow, WideLight *wide, int y, float first, float down,
                      float stride) {
    unsigned top = (unsigned)(int)down;
    const float *upper = glow->wisps[top % WISP_SIZE];
    const float *lower = glow->wisps[(top + 1) % WISP_SIZE];
    float wisps[WISP_SIZE + 1];
    for (int x = 0; x < WISP_SIZE; x++) {
        wisps[x] = float_mix(upper[x], lower[x], down - (float)top) / 4;
    }
    wisps[WISP_SIZE] = wisps[0];
    const Floats *above = wide_light_row(&glow->spread, y / 2);
    const Floats *below = wide_light_row(&glow->spread, (y + 1) / 2);
    Floats *cells = wide_light_row(wide, y);
    /* In 2^24ths of a texel, so that it wraps round with the wisps. */
    uint32_t across = (uint32_t)(int64_t)(first * 0x1p24f);
    uint32_t step = (uint32_t)(int64_t)(stride * 0x1p24f);
    for (unsigned x = 0; x < (unsigned)wide->columns; x++, across += step) {
        const float *wisp = wisps + (across >> 24);
        Floats tint = above[x / 2] + below[x / 2] + above[(x + 1) / 2] + below[(x + 1) / 2];
        cells[x] +=
            tint * float_mix(wisp[0], wisp[1], (float)(int32_t)(across & 0xFFFFFF) * 0x1p-24f);
    }
}

void territory_glow_draw(TerritoryGlow *glow, WideLight *wide, const Canvas *canvas,
                         const Camera *camera, const Sim *sim, Look look, double beat) {
    fade_tints(glow, sim, look, beat);
    gather(glow, canvas, camera, sim);
    /* The wisps belong to the world, and drift through it very slowly. */
    Vec corner = vec_scale(camera_to_world(camera, (Vec){0, 0}), 1 / WISP_UNITS);
    Vec first = {corner.x + (float)fmod(beat / 16, WISP_SIZE), -corner.y};
    first = (Vec){first.x - floorf(first.x / WISP_SIZE) * WISP_SIZE,
                  first.y - floorf(first.y / WISP_SIZE) * WISP_SIZE};
    float stride = 1 / (wide->per_point * camera->zoom * WISP_UNITS);
    for (int y = 0; y < wide->rows; y++) {
        light_row(glow, wide, y, first.x, first.y + (float)y * stride, stride);
    }
}
