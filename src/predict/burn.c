#include "predict/burn.h"

enum {
    CLOUD_RADIUS = 80 * UNIT, /* from the middle of a cloud to its edge, as a rule */
    DEPARTURES = 24,          /* the later moments that are tried, */
    STRIDE = 3,               /* and the beats between them */
};

static int32_t survive_leg(const Nova *nova, const Journey *journey, Stop from, Stop to,
                           int32_t survivors) {
    Point nearest = segment_nearest((Segment){from.at, to.at}, nova->at);
    if (!point_within(nova->at, nearest, nova->radius + CLOUD_RADIUS + 30 * UNIT)) {
        return survivors;
    }
    for (int32_t tick = nova_next_firing(nova, from.tick); tick <= to.tick && survivors > 0;
         tick = nova_next_firing(nova, tick)) {
        int32_t outside = point_distance(journey_place(journey, tick), nova->at) - nova->radius;
        int32_t caught = clamp_i32(CLOUD_RADIUS - outside, 0, 2 * CLOUD_RADIUS) * 50 / CLOUD_RADIUS;
        survivors -= survivors * nova->kills * caught / (100 * 100);
    }
    return survivors;
}

int32_t burn_survivors(const Terrain *terrain, const Journey *journey) {
    int32_t survivors = 1000;
    for (int32_t stop = 1; stop < journey->stop_count; stop++) {
        for (int32_t i = 0; i < terrain->nova_count; i++) {
            survivors = survive_leg(&terrain->novas[i], journey, journey->stops[stop - 1],
                                    journey->stops[stop], survivors);
        }
    }
    return survivors;
}

int32_t burn_least_percent(const Terrain *terrain, const Journey *journey) {
    int32_t least = burn_percent(terrain, journey);
    if (least == 0) {
        return 0;
    }
    Journey later = *journey;
    for (int32_t i = 0; i < DEPARTURES && least > 0; i++) {
        for (int32_t stop = 0; stop < later.stop_count; stop++) {
            later.stops[stop].tick += STRIDE * TICKS_PER_BEAT;
        }
        least = min_i32(least, burn_percent(terrain, &later));
    }
    return least;
}
