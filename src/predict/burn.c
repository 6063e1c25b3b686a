#include "predict/burn.h"

enum {
    CLOUD_RADIUS = 80 * UNIT, /* from the middle of a cloud to its edge, as a rule */
    CLOUD_REACH = 110 * UNIT, /* and at most, when it has fanned out */
};

static void meet_firing(Burn *burn, const Terrain *terrain, int32_t index, const Journey *journey,
                        int32_t tick) {
    const Nova *nova = &terrain->novas[index];
    int32_t outside = point_distance(journey_place(journey, tick), nova->at) - nova->radius;
    if (outside > CLOUD_REACH) {
        return;
    }
    int32_t landed = journey->stops[journey->stop_count - 1].tick;
    burn->least_survive = burn->least_survive * (100 - nova->kills) / 100;
    if (tick <= landed) {
        int32_t caught = clamp_i32(CLOUD_RADIUS - outside, 0, 2 * CLOUD_RADIUS) * 50 / CLOUD_RADIUS;
        burn->likely_survive -= burn->likely_survive * nova->kills * caught / (100 * 100);
    }
    if (outside < -CLOUD_REACH && tick < landed - 2 * CLOUD_TICKS) {
        burn->most_survive = (burn->most_survive * (100 - nova->kills) + 99) / 100;
    }
    if (burn->nova == NO_NOVA || tick < burn->tick) {
        burn->nova = index;
        burn->tick = tick;
    }
}

static void meet_novas(Burn *burn, const Terrain *terrain, const Journey *journey, Segment leg,
                       int32_t from, int32_t until) {
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        const Nova *nova = &terrain->novas[i];
        if (!point_within(nova->at, segment_nearest(leg, nova->at), nova->radius + CLOUD_REACH)) {
            continue;
        }
        for (int32_t tick = nova_next_firing(nova, from); tick <= until && burn->most_survive > 0;
             tick = nova_next_firing(nova, tick)) {
            meet_firing(burn, terrain, i, journey, tick);
        }
    }
}

/* The time before it sets out is a leg of its own, and so is the time that its tail takes to land.
 */
Burn burn_on(const Terrain *terrain, const Journey *journey, int32_t from) {
    Burn burn = {NO_NOVA, 0, 1000, 1000, 1000};
    Point at = journey->stops[0].at;
    for (const Stop *stop = journey->stops; stop < journey->stops + journey->stop_count; stop++) {
        meet_novas(&burn, terrain, journey, (Segment){at, stop->at}, from, stop->tick);
        at = stop->at;
        from = max_i32(from, stop->tick);
    }
    meet_novas(&burn, terrain, journey, (Segment){at, at}, from, from + 2 * CLOUD_TICKS);
    return burn;
}

int32_t burn_percent(const Terrain *terrain, const Journey *journey) {
    return (1000 - burn_on(terrain, journey, journey->stops[0].tick).likely_survive) / 10;
}
