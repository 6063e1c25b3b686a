#include "render/dust.h"

#include <stdlib.h>

#include "render/backend.h"
#include "render/vectors.h"

enum {
    DITHER_A_TICK = 50629, /* the golden ratio for each sixtieth of a second */
    DOUBLED_HEIGHT = 1700, /* from here up a grain is two pixels across */
    DENSEST = 24,          /* garrisons: the levels reach so far, however many troops that takes */
};

/* A garrison that could build a star, in troops to the square unit at swarm 1. */
static const float GARRISON_DENSITY = 0.0072f;

/* As on film: thin dust takes the deep shade of its colour, and thick dust burns toward white. */
static uint32_t exposed(Colour colour, float exposure) {
    Colour deep = colour_deepen(colour);
    Floats light =
        ((Floats){deep.r, deep.g, deep.b} + 0.02f + 0.13f * float_min(exposure, 3)) * exposure;
    Ints level = __builtin_convertvector(255 - 255 / (1 + light + 0.3f * light * light), Ints);
    return (uint32_t)(level[0] << 16 | level[1] << 8 | level[2]);
}

static void fill_tones(Dust *dust, int32_t swarm, Look look) {
    /* The density of one troop in a grain, where 1 is that of a garrison. */
    float worth = dust->scale * dust->scale / (GARRISON_DENSITY * (float)swarm);
    dust->coarseness = 0;
    while (worth * (float)(DUST_LEVELS << dust->coarseness) < DENSEST && dust->coarseness < 7) {
        dust->coarseness++;
    }
    /* A lone troop always shows. */
    float lone = float_clamp(0.12f * sqrtf(worth), 0.07f, 2);
    for (int level = 1; level < DUST_LEVELS; level++) {
        float density = (float)(level << dust->coarseness) * worth;
        float exposure = lone + (0.19f / (0.2f + density) + 0.15f / (1 + density / 30)) * density /
                                    (1 + 0.1f * worth);
        for (int side = 0; side < MAX_FACTIONS; side++) {
            dust->tones[side][level] = exposed(look_colour(look, side + 1), exposure);
        }
    }
}

void dust_aim(Dust *dust, const Canvas *canvas, const Camera *camera) {
    dust->shift = canvas->height >= DOUBLED_HEIGHT;
    float per_point = canvas->scale / (float)(1 << dust->shift);
    dust->origin = vec_scale(camera_to_screen(camera, (Vec){0, 0}), per_point);
    dust->scale = camera->zoom * per_point;
}

void dust_draw(Dust *dust, Canvas *canvas, const Census *censuses, const Sight *sight, Look look) {
    dust->censuses = censuses;
    dust->current = current_at(sight_time(sight));
    dust->dither = (uint16_t)(int64_t)(sight_time(sight) * DITHER_A_TICK);
    fill_tones(dust, sight->sim->swarm, look);
    canvas->backend->dust(canvas, dust);
}

void dust_free(Dust *dust) {
    free(dust->counts);
    *dust = (Dust){0};
}

WIDE_FUNCTION(place,
              (const Dust *dust, GrainGrid grid, TroopSpan span, const Drift *drift,
               int32_t *restrict places, PixelBox *box),
              (dust, grid, span, drift, places, box)) {
    const int32_t count = span_padded(&span);
    const float scale = dust->scale / UNIT;
    /* Counting from a grain before the clip keeps those outside it from rounding into it. */
    const Vec origin = {dust->origin.x + 1 - (float)grid.seen.left,
                        dust->origin.y + 1 - (float)grid.seen.top};
    const int32_t width = grid.seen.right - grid.seen.left;
    const int32_t height = grid.seen.bottom - grid.seen.top;
    const int32_t corner = (grid.seen.top - 1) * grid.stride + grid.seen.left - 1;
    int32_t left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        int32_t x = span.x[i] * (1 << QUARTER_SHIFT) + drift->x[i];
        int32_t y = span.y[i] * (1 << QUARTER_SHIFT) + drift->y[i];
        int32_t column = (int32_t)(origin.x + (float)x * scale);
        int32_t row = (int32_t)(origin.y - (float)y * scale);
        int32_t hidden =
            ((column - 1) | (width - column) | (row - 1) | (height - row) | (span.count - 1 - i)) >>
            31;
        int32_t grain =
            (int32_t)((uint32_t)row * (uint32_t)grid.stride + (uint32_t)(column + corner));
        places[i] = (grain & ~hidden) | ((grid.unseen + i) & hidden);
        left = min_i32(left, (column & ~hidden) | (INT32_MAX & hidden));
        top = min_i32(top, (row & ~hidden) | (INT32_MAX & hidden));
        right = max_i32(right, column & ~hidden);
        bottom = max_i32(bottom, row & ~hidden);
    }
    *box = right > 0 ? (PixelBox){left - 1 + grid.seen.left, top - 1 + grid.seen.top,
                                  right + grid.seen.left, bottom + grid.seen.top}
                     : (PixelBox){0};
}

PixelBox dust_place(const Dust *dust, const GrainGrid *grid, const Motes *motes,
                    int32_t places[SPAN_TROOPS]) {
    Drift drift;
    PixelBox box;
    motes_drift(motes, &dust->current, &drift);
    place(dust, *grid, motes->span, &drift, places, &box);
    return box;
}

MistPlace dust_place_mist(const Dust *dust, const MistTile *tile) {
    Vec corner = vec_scale(tile->corner, dust->scale);
    return (MistPlace){{dust->origin.x + corner.x, dust->origin.y - corner.y},
                       tile->cell * dust->scale,
                       dust->dither,
                       tile->odd ? UINT16_MAX : 0};
}
