#include "render/swarm.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "render/backend.h"
#include "render/dust.h"
#include "render/tracers.h"

struct SwarmPainter {
    Sight sight;
    Census censuses[MAX_FACTIONS];
    atomic_int next_census;
    Tracers tracers;
    Dust dust;
};

SwarmPainter *swarm_create(void) {
    return memory_new(1, sizeof(SwarmPainter));
}

void swarm_destroy(SwarmPainter *swarm) {
    if (swarm) {
        swarm_forget(swarm);
        tracers_free(&swarm->tracers);
        dust_free(&swarm->dust);
        free(swarm);
    }
}

void swarm_forget(SwarmPainter *swarm) {
    for (int side = 0; side < MAX_FACTIONS; side++) {
        census_free(&swarm->censuses[side]);
    }
}

static void take_censuses(void *context, int worker) {
    (void)worker;
    SwarmPainter *swarm = context;
    for (int side; (side = atomic_fetch_add(&swarm->next_census, 1)) < MAX_FACTIONS;) {
        census_take(&swarm->censuses[side], side + 1, &swarm->sight);
    }
}

const Tracers *swarm_glow(SwarmPainter *swarm, WideLight *haze, const Canvas *canvas,
                          const Camera *camera, const Sim *sim, Look look, float fraction) {
    dust_aim(&swarm->dust, canvas, camera);
    swarm->sight = sight_of(camera, canvas_box(canvas), swarm->dust.scale, sim, fraction);
    swarm->next_census = 0;
    Workers *workers = canvas->backend->workers;
    workers->run(workers, take_censuses, swarm);
    tracers_pick(&swarm->tracers, swarm->censuses, &swarm->sight, camera);
    tracers_glow(&swarm->tracers, haze, canvas, camera, look);
    return &swarm->tracers;
}

void swarm_draw_troops(SwarmPainter *swarm, Canvas *canvas, const Camera *camera, Look look) {
    if (swarm->tracers.share < TRACERS_ALL) {
        dust_draw(&swarm->dust, canvas, swarm->censuses, &swarm->sight, look);
    }
    tracers_draw(&swarm->tracers, canvas, camera, look);
}
