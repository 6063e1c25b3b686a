#include "render/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/effects.h"
#include "render/fronts.h"
#include "render/sky.h"
#include "render/stars.h"
#include "render/swarm.h"
#include "render/terrain.h"
#include "render/territory_glow.h"

struct Scene {
    Sky *sky;
    TerritoryGlow *glow;
    SwarmPainter *swarm;
    Effects effects;
    Fronts fronts;
    WideLight wide, haze; /* of coarseness 0 and 1 */
};

Scene *scene_create(void) {
    Scene *scene = memory_new(1, sizeof *scene);
    scene->sky = sky_create();
    scene->glow = territory_glow_create();
    scene->swarm = swarm_create();
    return scene;
}

void scene_destroy(Scene *scene) {
    if (scene) {
        sky_destroy(scene->sky);
        territory_glow_destroy(scene->glow);
        swarm_destroy(scene->swarm);
        wide_light_free(&scene->wide);
        wide_light_free(&scene->haze);
        free(scene);
    }
}

void scene_observe(Scene *scene, const Sim *sim, double beat) {
    effects_observe(&scene->effects, sim, beat);
    fronts_observe(&scene->fronts, sim);
}

void scene_start_finale(Scene *scene, const Sim *sim, int32_t faction, double beat) {
    effects_start_finale(&scene->effects, sim, faction, beat);
}

void scene_forget(Scene *scene) {
    swarm_forget(scene->swarm);
    memset(&scene->effects, 0, sizeof scene->effects);
    memset(&scene->fronts, 0, sizeof scene->fronts);
}

void scene_draw(Scene *scene, Canvas *canvas, const Camera *camera, const Sim *sim,
                Instant instant) {
    StarStyle style = {instant.look, instant.beat, sim->cost, instant.numbers};
    Look look = instant.look;
    double beat = instant.beat;

    /* All the wide light is gathered first, and covers the canvas in one pass. */
    sky_begin_wide_light(scene->sky, &scene->wide, canvas);
    territory_glow_draw(scene->glow, &scene->wide, canvas, camera, sim, look, beat);
    for (int32_t i = 0; i < sim->star_count; i++) {
        star_glow(&scene->wide, camera, &style, &sim->stars[i]);
    }
    wide_light_begin(&scene->haze, canvas, 1);
    const Tracers *tracers =
        swarm_glow(scene->swarm, &scene->haze, canvas, camera, sim, look, instant.fraction);
    fronts_glow(&scene->fronts, &scene->haze, camera, tracers, look, beat);
    effects_glow(&scene->effects, &scene->haze, camera, look, beat);
    wide_light_add_coarser(&scene->wide, &scene->haze);
    wide_light_cover(&scene->wide, canvas);

    sky_draw_stars(scene->sky, canvas, camera, beat);
    TerrainStyle terrain = {look, fmax((double)sim->tick - 1 + instant.fraction, 0),
                            instant.numbers};
    for (int32_t i = 0; i < sim->star_count; i++) {
        terrain_draw_orbit(canvas, camera, look, &sim->stars[i]);
    }
    terrain_draw_below(canvas, camera, &terrain, &sim->terrain);
    swarm_draw_troops(scene->swarm, canvas, camera, look);
    terrain_draw_above(canvas, camera, &terrain, &sim->terrain);
    fronts_draw(&scene->fronts, canvas, camera, tracers, look, beat);
    effects_draw(&scene->effects, canvas, camera, look, beat);
    for (int32_t i = 0; i < sim->star_count; i++) {
        star_draw_signs(canvas, camera, &style, &sim->stars[i]);
    }
}
