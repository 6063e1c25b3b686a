#include "ai/nova_timing.h"

#include "predict/burn.h"

enum {
    TOLERATED = 4,   /* percent: a loss that is not worth waiting to avoid */
    DEPARTURES = 24, /* the later moments that are tried, */
    STRIDE = 3,      /* and the beats between them */
};

int32_t nova_timing_toll(const Terrain *terrain, const Journey *journey) {
    int32_t toll = burn_percent(terrain, journey);
    if (toll == 0) {
        return 0;
    }
    Journey later = *journey;
    for (int32_t i = 0; i < DEPARTURES && toll > 0; i++) {
        for (int32_t stop = 0; stop < later.stop_count; stop++) {
            later.stops[stop].tick += STRIDE * TICKS_PER_BEAT;
        }
        toll = min_i32(toll, burn_percent(terrain, &later));
    }
    return toll;
}

/* Each later journey is planned afresh, since gates and orbits change it. */
static int32_t burned_after(const Sim *sim, Point from, int32_t star, int32_t beats) {
    Journey journey = journey_in(sim, from, place_star(star), sim->tick + beats * TICKS_PER_BEAT);
    return burn_percent(&sim->terrain, &journey);
}

int32_t nova_timing_wait(const Sim *sim, Point from, int32_t star, int32_t soonest) {
    int32_t least = sim->terrain.nova_count ? burned_after(sim, from, star, 0) : 0, wait = 0;
    for (int32_t i = 0; i < DEPARTURES && least > TOLERATED; i++) {
        int32_t burned = burned_after(sim, from, star, soonest + i * STRIDE);
        if (burned < least - TOLERATED) {
            least = burned;
            wait = soonest + i * STRIDE;
        }
    }
    return wait;
}
