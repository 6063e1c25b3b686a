#include "render/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/effects.h"
#include "render/sky.h"
#include "render/stars.h"
#include "render/swarm.h"
#include "render/territory_glow.h"

struct Scene {
    Sky *sky;
    TerritoryGlow *glow;
    Swarm *swarm;
    Effects effects;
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
        free(scene);
    }
}

void scene_observe(Scene *scene, const Sim *sim, double beat) {
    effects_observe(&scene->effects, sim, beat);
}

void scene_start_finale(Scene *scene, const Sim *sim, int32_t faction, double beat) {
    effects_start_finale(&scene->effects, sim, faction, beat);
}

void scene_forget(Scene *scene) {
    memset(&scene->effects, 0, sizeof scene->effects);
}

void scene_draw(Scene *scene, Canvas *canvas, const Camera *camera, const Sim *sim,
                Instant instant) {
    StarStyle style = {instant.look, instant.beat, sim->cost, instant.numbers};
    sky_draw(scene->sky, canvas, camera, instant.beat);
    territory_glow_draw(scene->glow, canvas, camera, sim, instant.look, instant.beat);
    for (int32_t i = 0; i < sim->star_count; i++) {
        star_draw_light(canvas, camera, &style, &sim->stars[i]);
    }
    swarm_draw(scene->swarm, canvas, camera, sim, instant.look, instant.fraction);
    effects_draw(&scene->effects, canvas, camera, instant.look, instant.beat);
    for (int32_t i = 0; i < sim->star_count; i++) {
        star_draw_signs(canvas, camera, &style, &sim->stars[i]);
    }
}
