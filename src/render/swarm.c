#include "render/swarm.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/dust.h"

enum {
    SPARK_SWARM = 20,    /* the largest swarm factor that is drawn as sparks */
    SPARK_LIMIT = 24000, /* and the most troops */
    TRAIL_LIMIT = 8000,
    DOUBLED_HEIGHT = 1700, /* from here up a grain of dust is two pixels across */
};

/* A garrison that could build a star, in troops to the square unit at swarm 1. */
static const float garrison_density = 0.0072f;

struct Swarm {
    Dust dust;
    Haze haze;
    bool crowded; /* too many for sparks; it lags, so that the look does not flicker at the limit */
};

Swarm *swarm_create(void) {
    return memory_new(1, sizeof(Swarm));
}

void swarm_destroy(Swarm *swarm) {
    if (swarm) {
        dust_free(&swarm->dust);
        haze_free(&swarm->haze);
        free(swarm);
    }
}

typedef struct Spark {
    Colour colour;
    float radius; /* in points */
    bool trails;
} Spark;

static void draw_sparks(Canvas *canvas, const Projection *projection, TroopSpan span, Spark spark) {
    Box seen = box_inset(canvas_box(canvas), -4 * spark.radius);
    float scale = projection->scale / canvas->scale;
    Vec origin = vec_scale(projection->origin, 1 / canvas->scale);
    Colour core = colour_mix(spark.colour, COLOUR_WHITE, 0.3f);
    for (int32_t i = 0; i < span.count; i++) {
        Vec step = {(float)span.step[i].x, -(float)span.step[i].y};
        Vec at = {origin.x + (float)span.x[i] * scale, origin.y - (float)span.y[i] * scale};
        at = vec_sub(at, vec_scale(step, projection->step_back * scale));
        if (span.goal[i] == GOAL_FALLEN || !box_contains(seen, at)) {
            continue;
        }
        float size = spark.radius * (0.85f + 0.3f * (float)(span.trait[i] * 40503U >> 24) / 255);
        canvas_glow(canvas, at, size, colour_fade(core, 1.7f));
        if (spark.trails) {
            Vec trail = vec_scale(step, -0.45f * size * STEP_SCALE / UNIT);
            canvas_glow(canvas, at, 2.6f * size, colour_fade(spark.colour, 0.3f));
            canvas_glow(canvas, vec_add(at, trail), 0.8f * size, colour_fade(spark.colour, 0.6f));
            canvas_glow(canvas, vec_add(at, vec_scale(trail, 2)), 0.7f * size,
                        colour_fade(spark.colour, 0.35f));
        }
    }
}

static void draw_as_sparks(Canvas *canvas, const Camera *camera, const Projection *projection,
                           const Sim *sim, Look look, int64_t alive) {
    float radius = 4.2f * sqrtf(camera->zoom) * powf((float)sim->swarm, -0.17f);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        Spark spark = {look_colour(look, faction), float_clamp(radius, 1.8f / canvas->scale, 7),
                       alive * sim->swarm < TRAIL_LIMIT * 3 && alive < TRAIL_LIMIT};
        for (int32_t i = 0; i < troops_span_count(sim, faction); i++) {
            draw_sparks(canvas, projection, troops_span(sim, faction, i), spark);
        }
    }
}

static void draw_as_dust(Swarm *swarm, Canvas *canvas, const Projection *projection, const Sim *sim,
                         Look look) {
    int shift = canvas->height >= DOUBLED_HEIGHT;
    float grains_per_unit = projection->scale * UNIT / (float)(1 << shift);
    float worth = grains_per_unit * grains_per_unit / (garrison_density * (float)sim->swarm);
    dust_begin(&swarm->dust, canvas, shift);
    haze_begin(&swarm->haze, canvas, shift + 2);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        int32_t spans = troops_span_count(sim, faction);
        for (int32_t i = 0; i < spans; i++) {
            dust_count(&swarm->dust, canvas, projection, troops_span(sim, faction, i));
        }
        if (spans > 0) {
            dust_shine(&swarm->dust, canvas, &swarm->haze, look_colour(look, faction), worth);
        }
    }
    haze_shine(&swarm->haze, canvas);
}

void swarm_draw(Swarm *swarm, Canvas *canvas, const Camera *camera, const Sim *sim, Look look,
                float fraction) {
    Projection projection = {vec_scale(camera_to_screen(camera, (Vec){0, 0}), canvas->scale),
                             camera->zoom * canvas->scale / UNIT, (1 - fraction) * STEP_SCALE};
    int64_t alive = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        alive += sim->factions[faction].alive;
    }
    swarm->crowded = alive > (swarm->crowded ? SPARK_LIMIT * 3 / 4 : SPARK_LIMIT);
    if (sim->swarm <= SPARK_SWARM && !swarm->crowded) {
        draw_as_sparks(canvas, camera, &projection, sim, look, alive);
    } else {
        draw_as_dust(swarm, canvas, &projection, sim, look);
    }
}
