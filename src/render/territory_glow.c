#include "render/territory_glow.h"

#include <stb_perlin.h>
#include <stdlib.h>

#include "base/memory.h"
#include "render/soft/bloom.h"
#include "render/soft/pixels.h"

enum { WISP_SIZE = 256, WISP_OCTAVES = 5, FINEST_HEIGHT = 1700 };

static const float REACH = 560;     /* units from a star */
static const float WISP_UNITS = 13; /* across one texel */
static const float FADE_BEATS = 1.5f;
static const float BRIGHTEST = 0.25f;

struct TerritoryGlow {
    float wisps[WISP_SIZE][WISP_SIZE]; /* how thick the nebula is; it repeats */
    Floats tints[MAX_STARS];           /* each star's red, green, blue and strength, as shown */
    double beat;
    Bloom bloom;
    Floats *sums; /* the same by cell of the bloom */
    int capacity;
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
        bloom_free(&glow->bloom);
        free(glow->sums);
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

/* `at` and `radius` are in cells. */
static void gather(TerritoryGlow *glow, Vec at, float radius, Floats tint) {
    float columns = (float)glow->bloom.columns;
    float rows = (float)glow->bloom.rows;
    float per_square = 1 / (radius * radius);
    int bottom = (int)float_clamp(at.y + radius + 1, 0, rows);
    for (int y = (int)float_clamp(at.y - radius, 0, rows); y < bottom; y++) {
        float down = (float)y + 0.5f - at.y;
        float half = half_chord(radius, down);
        int right = (int)float_clamp(at.x + half + 0.5f, 0, columns);
        Floats *sums = glow->sums + y * glow->bloom.columns;
        for (int x = (int)float_clamp(at.x - half + 0.5f, 0, columns); x < right; x++) {
            float across = (float)x + 0.5f - at.x;
            float squared = (across * across + down * down) * per_square;
            sums[x] += tint * ((1 - squared) * (1 - squared) / (1 + 7 * squared));
        }
    }
}

/* `x` and `y` are in texels, and over zero. */
static float thickness_at(const TerritoryGlow *glow, float x, float y) {
    unsigned left = (unsigned)(int)x;
    unsigned top = (unsigned)(int)y;
    const float *above = glow->wisps[top % WISP_SIZE];
    const float *below = glow->wisps[(top + 1) % WISP_SIZE];
    float across = x - (float)left;
    return float_mix(float_mix(above[left % WISP_SIZE], above[(left + 1) % WISP_SIZE], across),
                     float_mix(below[left % WISP_SIZE], below[(left + 1) % WISP_SIZE], across),
                     y - (float)top);
}

/* However many stars overlap, the sky stays dark enough to see troops against. */
static void light_cells(TerritoryGlow *glow, Vec first, float stride) {
    Bloom *bloom = &glow->bloom;
    for (int y = 0; y < bloom->rows; y++) {
        for (int x = 0; x < bloom->columns; x++) {
            Floats sum = glow->sums[y * bloom->columns + x];
            if (sum[3] > 0) {
                float thickness =
                    thickness_at(glow, first.x + (float)x * stride, first.y + (float)y * stride);
                bloom_add(bloom, x, y,
                          (Colour){sum[0], sum[1], sum[2], BRIGHTEST * thickness / (1 + sum[3])});
            }
        }
    }
}

void territory_glow_draw(TerritoryGlow *glow, Canvas *canvas, const Camera *camera, const Sim *sim,
                         Look look, double beat) {
    Bloom *bloom = &glow->bloom;
    bloom_begin(bloom, canvas, canvas->height < FINEST_HEIGHT ? 3 : 4);
    int cells = bloom->columns * bloom->rows;
    glow->sums = memory_reserve(glow->sums, &glow->capacity, cells, sizeof *glow->sums);
    memset(glow->sums, 0, (size_t)cells * sizeof *glow->sums);
    fade_tints(glow, sim, look, beat);
    float cells_per_point = canvas->scale / (float)(1 << bloom->shift);
    for (int32_t i = 0; i < sim->star_count; i++) {
        gather(glow, vec_scale(camera_project(camera, sim->stars[i].at), cells_per_point),
               REACH * camera->zoom * cells_per_point, glow->tints[i]);
    }
    /* The wisps belong to the world, and drift through it very slowly. */
    Vec corner = vec_scale(camera_to_world(camera, (Vec){0, 0}), 1 / WISP_UNITS);
    Vec first = {corner.x + (float)fmod(beat / 16, WISP_SIZE), -corner.y};
    first = (Vec){first.x - floorf(first.x / WISP_SIZE) * WISP_SIZE,
                  first.y - floorf(first.y / WISP_SIZE) * WISP_SIZE};
    light_cells(glow, first, 1 / (cells_per_point * camera->zoom * WISP_UNITS));
    bloom_shine(bloom, canvas);
}
