#include "render/swarm.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/dust.h"
#include "render/tracers.h"

struct SwarmPainter {
    Tracers tracers;
    Dust dust;
};

SwarmPainter *swarm_create(void) {
    return memory_new(1, sizeof(SwarmPainter));
}

void swarm_destroy(SwarmPainter *swarm) {
    if (swarm) {
        tracers_free(&swarm->tracers);
        dust_free(&swarm->dust);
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
