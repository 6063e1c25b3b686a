#include "ai/passage.h"

#include "predict/journey.h"
#include "sim/terrain/geometry.h"

enum {
    LANE = 115,      /* units: a swarm that passes this near a star meets its garrison */
    CLOUD = 80,      /* units from the middle of a swarm to its edge */
    TOLERATED = 4,   /* percent: a loss that is not worth waiting to avoid */
    DEPARTURES = 24, /* the later moments that are tried, */
    STRIDE = 3,      /* and the beats between them */
};

/* The thousandths of a swarm that outlive one nova on the way between two stops. The journey tells
 * of the swarm's middle, so one that is near the rim loses a part. */
static int32_t outliving(const Nova *nova, Stop from, Stop to, int32_t delay) {
    int32_t reach = nova->radius + CLOUD * UNIT, alive = 1000;
    if (!point_within(nova->at, segment_nearest((Segment){from.at, to.at}, nova->at), reach)) {
        return alive;
    }
    for (int32_t tick = nova_next_firing(nova, from.tick + delay);
         tick <= to.tick + delay && alive > 0; tick = nova_next_firing(nova, tick)) {
        Point at = point_plus(from.at, point_scaled(point_minus(to.at, from.at),
                                                    tick - delay - from.tick, to.tick - from.tick));
        int32_t depth = clamp_i32((reach - point_distance(at, nova->at)) / UNIT, 0, 2 * CLOUD);
        alive -= alive * nova->kills * depth / (100 * 2 * CLOUD);
    }
    return alive;
}

/* The percent lost by a swarm that makes the journey `delay` ticks later. */
static int32_t burned_on(const Terrain *terrain, const Journey *journey, int32_t delay) {
    int32_t alive = 1000;
    for (int32_t i = 1; i < journey->stop_count; i++) {
        for (int32_t n = 0; n < terrain->nova_count && !journey->stops[i].jumped; n++) {
            alive = alive *
                    outliving(&terrain->novas[n], journey->stops[i - 1], journey->stops[i], delay) /
                    1000;
        }
    }
    return (1000 - alive) / 10;
}

static int32_t beats_of(int32_t ticks) {
    return clamp_i32((ticks + TICKS_PER_BEAT / 2) / TICKS_PER_BEAT, 1, LONGEST_FLIGHT);
}

int32_t passage_straight(Point from, Point to) {
    return beats_of(point_distance(from, to) / UNIT * 103 / 100);
}

bool sky_is_empty(const Sim *sim) {
    return !sim_routes(sim);
}

void passage_find(Passage *passage, const Sim *sim, Point from, int32_t star, int32_t tick) {
    Journey journey = journey_in(sim, from, place_star(star), tick);
    passage->beats =
        sim_routes(sim) ? beats_of(journey.ticks) : passage_straight(from, sim->stars[star].at);
    passage->toll = passage->burned = burned_on(&sim->terrain, &journey, 0);
    for (int32_t i = 1; i <= DEPARTURES && passage->toll > 0; i++) {
        passage->toll =
            min_i32(passage->toll, burned_on(&sim->terrain, &journey, i * STRIDE * TICKS_PER_BEAT));
    }
    passage->stretch_count = 0;
    for (int32_t i = 1; i < journey.stop_count && i < MOST_WAYPOINTS; i++) {
        if (!journey.stops[i].jumped) {
            passage->stretches[passage->stretch_count++] =
                (Stretch){journey.stops[i - 1].at, journey.stops[i].at};
        }
    }
}

static bool lies_between(Point middle, Point from, Point to) {
    int64_t way_x = (to.x - from.x) / UNIT, way_y = (to.y - from.y) / UNIT;
    int64_t off_x = (middle.x - from.x) / UNIT, off_y = (middle.y - from.y) / UNIT;
    int64_t length_squared = way_x * way_x + way_y * way_y;
    int64_t along = way_x * off_x + way_y * off_y;
    int64_t aside = way_x * off_y - way_y * off_x;
    return along > 0 && along < length_squared && aside * aside < length_squared * LANE * LANE;
}

/* A star that stands at a bend in the way lies beside neither stretch. */
bool passage_passes(const Passage *passage, Point star) {
    for (int32_t i = 0; i < passage->stretch_count; i++) {
        Stretch stretch = passage->stretches[i];
        if (lies_between(star, stretch.from, stretch.to) ||
            (i > 0 &&
             point_distance_squared(star, stretch.from) < (int64_t)LANE * LANE * UNIT * UNIT)) {
            return true;
        }
    }
    return false;
}

int32_t passage_beats(const Sim *sim, Point from, int32_t star) {
    return sim_routes(sim) ? beats_of(travel_ticks(sim, from, place_star(star), sim->tick))
                           : passage_straight(from, sim->stars[star].at);
}

/* Each later journey is planned afresh, since gates and orbits change it. */
static int32_t burned_after(const Sim *sim, Point from, int32_t star, int32_t beats) {
    Journey journey = journey_in(sim, from, place_star(star), sim->tick + beats * TICKS_PER_BEAT);
    return burned_on(&sim->terrain, &journey, 0);
}

int32_t passage_wait(const Sim *sim, Point from, int32_t star, int32_t soonest) {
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
