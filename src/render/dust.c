#include "render/dust.h"

#include <stdlib.h>

#include "render/backend.h"
#include "render/vectors.h"

enum {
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

static void fill_tones(Dust *dust, Look look) {
    /* The density of one troop in a grain, where 1 is that of a garrison. */
    float worth = dust->scale * dust->scale / (GARRISON_DENSITY * (float)dust->sim->swarm);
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

void dust_draw(Dust *dust, Canvas *canvas, const Camera *camera, const Sim *sim, Look look,
               float fraction) {
    dust->sim = sim;
    dust->current = current_at((double)sim->tick + fraction);
    dust->lag = 1 - fraction;
    dust->shift = canvas->height >= DOUBLED_HEIGHT;
    float per_point = canvas->scale / (float)(1 << dust->shift);
    dust->origin = vec_scale(camera_to_screen(camera, (Vec){0, 0}), per_point);
    dust->scale = camera->zoom * per_point;
    fill_tones(dust, look);
    canvas->backend->dust(canvas, dust);
}

void dust_free(Dust *dust) {
    free(dust->counts);
    *dust = (Dust){0};
}
