#include "render/swarm.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/soft/troop_dust.h"
#include "render/soft/troop_sparks.h"

enum {
    SPARK_SWARM = 20,    /* the largest swarm factor that is drawn as sparks */
    SPARK_LIMIT = 40000, /* and the most troops */
    TAIL_SWARM = 4,
    GLINT_LIMIT = 6000,
    DOUBLED_HEIGHT = 1700, /* from here up a grain of dust is two pixels across */
};

/* A garrison that could build a star, in troops to the square unit at swarm 1. */
static const float GARRISON_DENSITY = 0.0072f;

/* The share of such a garrison's grains that hold a glint. */
static const float GLINT_DENSITY = 0.035f;

struct Swarm {
    Dust dust;
    Bloom bloom;
    bool crowded; /* too many for sparks; it lags, so that the look does not flicker at the limit */
};

Swarm *swarm_create(void) {
    return memory_new(1, sizeof(Swarm));
}

void swarm_destroy(Swarm *swarm) {
    if (swarm) {
        dust_free(&swarm->dust);
        bloom_free(&swarm->bloom);
        free(swarm);
    }
}

static void draw_as_sparks(Canvas *canvas, float zoom, const Projection *projection, const Sim *sim,
                           Look look) {
    float points = float_min(3.5f * powf(zoom, 0.6f) * powf((float)sim->swarm, -0.22f), 6);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        SparkStyle style = {look_colour(look, faction), float_max(points * canvas->scale, 1.6f),
                            sim->swarm <= TAIL_SWARM};
        sparks_draw(canvas, projection, sim, faction, style);
    }
}

static void draw_as_dust(Swarm *swarm, Canvas *canvas, const Projection *projection, const Sim *sim,
                         Look look, int64_t alive) {
    int shift = canvas->height >= DOUBLED_HEIGHT;
    float grains_per_unit = projection->scale * UNIT / (float)(1 << shift);
    DustStyle style = {.worth = grains_per_unit * grains_per_unit /
                                (GARRISON_DENSITY * (float)sim->swarm)};
    style.glint_share =
        float_min(float_min(GLINT_DENSITY * style.worth, 0.5f), GLINT_LIMIT / (float)(alive + 1));
    dust_begin(&swarm->dust, canvas, shift);
    bloom_begin(&swarm->bloom, canvas, shift + DUST_CELL_SHIFT);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        style.colour = look_colour(look, faction);
        dust_draw(&swarm->dust, canvas, &swarm->bloom, projection, sim, faction, style);
    }
    bloom_blur(&swarm->bloom);
    bloom_shine(&swarm->bloom, canvas);
}

/* From close by, a dense front would show the square cells in which troops meet. So each grain is
 * then drawn up to a cell aside, always the same way. */
static float scatter_at(float pixels_per_unit) {
    return float_clamp((pixels_per_unit - 1.1f) / 0.5f, 0, 1) * 4 * pixels_per_unit / 128;
}

void swarm_draw(Swarm *swarm, Canvas *canvas, const Camera *camera, const Sim *sim, Look look,
                float fraction) {
    float scale = camera->zoom * canvas->scale / UNIT;
    Projection projection = {vec_scale(camera_to_screen(camera, (Vec){0, 0}), canvas->scale), scale,
                             (1 - fraction) * STEP_SCALE * scale, 0};
    int64_t alive = sim_troops_alive(sim);
    swarm->crowded = alive > (swarm->crowded ? SPARK_LIMIT * 3 / 4 : SPARK_LIMIT);
    if (sim->swarm <= SPARK_SWARM && !swarm->crowded) {
        draw_as_sparks(canvas, camera->zoom, &projection, sim, look);
    } else {
        projection.scatter = scatter_at(scale * UNIT);
        draw_as_dust(swarm, canvas, &projection, sim, look, alive);
    }
}
