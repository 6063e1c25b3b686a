#include "render/swarm.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/dust.h"
#include "render/tracers.h"

struct SwarmPainter {
    Tracers tracers;
    Dust dust;
    WideLight haze;
};

SwarmPainter *swarm_create(void) {
    return memory_new(1, sizeof(SwarmPainter));
}

void swarm_destroy(SwarmPainter *swarm) {
    if (swarm) {
        tracers_free(&swarm->tracers);
        dust_free(&swarm->dust);
        wide_light_free(&swarm->haze);
        free(swarm);
    }
}

const Tracers *swarm_glow(SwarmPainter *swarm, WideLight *haze, const Canvas *canvas,
                          const Camera *camera, const Sim *sim, Look look, float fraction) {
    tracers_pick(&swarm->tracers, canvas, camera, sim, fraction);
    tracers_glow(&swarm->tracers, haze, canvas, camera, look);
    return &swarm->tracers;
}

void swarm_draw_troops(SwarmPainter *swarm, Canvas *canvas, const Camera *camera, const Sim *sim,
                       Look look, float fraction) {
    if (swarm->tracers.share < TRACERS_ALL) {
        dust_draw(&swarm->dust, canvas, camera, sim, look, fraction);
    }
    tracers_draw(&swarm->tracers, canvas, camera, look);
}

void swarm_draw(SwarmPainter *swarm, Canvas *canvas, const Camera *camera, const Sim *sim,
                Look look, float fraction) {
    wide_light_begin(&swarm->haze, canvas, 1);
    swarm_glow(swarm, &swarm->haze, canvas, camera, sim, look, fraction);
    wide_light_shine(&swarm->haze, canvas);
    swarm_draw_troops(swarm, canvas, camera, sim, look, fraction);
}
