#include "ai/model/chart.h"

#include <string.h>

#include "predict/journey.h"

enum {
    POST_CLEARANCE = 125, /* units from any star, so that an army there meets no garrison */
    POST_SPACING = 70,
    LONGEST_CHASE = 700, /* ticks: beyond this an orbit has turned too far to allow for */
    FIRINGS_AHEAD = 16,
};

static Trip trip_on(const StarChart *chart, Ways *ways, const Sim *sim, Point from, Point to) {
    return way_between(ways, sim, from, to, chart->whole ? chart->tick : ANY_TICK);
}

/* Only the soonest nova is counted, and for a star in orbit only its first firing. */
static void expect_novas(ChartStar *charted, const Sim *sim, const Star *star, int32_t from) {
    for (int32_t i = 0; i < sim->terrain.nova_count; i++) {
        const Nova *nova = &sim->terrain.novas[i];
        for (int32_t tick = from, tries = star->orbit.beats ? FIRINGS_AHEAD : 1;
             nova->empties && tries > 0; tries--) {
            tick = nova_next_firing(nova, tick);
            if (nova_covers(nova, orbit_place(star->orbit, star->home, tick)) &&
                (!charted->emptied_at || tick / TICKS_PER_BEAT < charted->emptied_at)) {
                charted->emptied_at = tick / TICKS_PER_BEAT;
                charted->emptied_every = star->orbit.beats ? 0 : nova->every;
            }
        }
    }
}

static void add_star(StarChart *chart, const Sim *sim, int32_t id) {
    const Star *star = &sim->stars[id];
    int32_t index = chart->star_count++;
    ChartStar *charted = &chart->stars[index];
    *charted = (ChartStar){.id = id, .max_level = star->max_level, .crown = star->crown};
    expect_novas(charted, sim, star, chart->tick);
    chart->at[index] = orbit_place(star->orbit, star->home, chart->tick);
    if (star->orbit.beats) {
        Point arm = point_left(point_minus(chart->at[index], star->orbit.centre));
        charted->drift = point_scaled(arm, 710, (int64_t)113 * TICKS_PER_BEAT * star->orbit.beats);
        chart->orbits = true;
    }
    chart->ends[index][0] = chart->ends[index][1] = (uint8_t)index;
}

/* Returns a bit for each star whose way it looked up: the nearest, and those in plain sight. */
static uint64_t route_nearest(const StarChart *chart, Ways *ways, const Sim *sim, Point from,
                              Times *times, uint8_t *tolls) {
    Times straight = *times;
    uint64_t routed = 0;
    for (int32_t star = 0; star < chart->star_count; star++) {
        int16_t nearer = 0;
        for (int32_t other = 0; other < chart->star_count; other++) {
            nearer = (int16_t)(nearer + (straight.ticks[other] < straight.ticks[star]));
        }
        if (nearer < chart->routed) {
            Trip way = trip_on(chart, ways, sim, from, chart->at[star]);
            times->ticks[star] = (int16_t)way.ticks;
            tolls[star] = (uint8_t)way.toll;
            routed |= 1ULL << star;
        } else if (terrain_has_routes(&sim->terrain)) {
            times->ticks[star] = FAR;
        }
    }
    return routed;
}

/* The stars that were not routed are reached by way of `via`, if that is quicker. */
static void go_by_way_of(const StarChart *chart, Times *times, uint64_t routed, int32_t via) {
    for (int32_t star = 0; star < chart->star_count; star++) {
        int32_t ticks = times->ticks[via] + chart->times[via].ticks[star];
        if (!(routed >> star & 1) && ticks < times->ticks[star]) {
            times->ticks[star] = (int16_t)ticks;
        }
    }
}

/* A star that is moving away takes longer to catch. */
static void allow_for_orbits(const StarChart *chart, Point from, Times *times) {
    for (int32_t star = 0; star < chart->star_count && chart->orbits; star++) {
        int64_t away = point_dot(chart->stars[star].drift, point_minus(chart->at[star], from));
        int32_t straight = max_i32(LONGEST_CHASE, ticks_apart(from, chart->at[star]));
        int32_t ticks =
            times->ticks[star] + (int32_t)(away / UNIT / UNIT) * LONGEST_CHASE / straight;
        times->ticks[star] = (int16_t)clamp_i32(ticks, 0, FAR);
    }
}

static uint64_t measure(const StarChart *chart, Ways *ways, const Sim *sim, Point from,
                        Times *times, uint8_t *tolls) {
    for (int32_t star = 0; star < chart->lanes; star++) {
        times->ticks[star] = (int16_t)ticks_apart(from, chart->at[star]);
    }
    for (int32_t star = chart->star_count; star < chart->lanes; star++) {
        times->ticks[star] = 0;
    }
    uint64_t routed = ways_are_plain(&sim->terrain)
                          ? UINT64_MAX
                          : route_nearest(chart, ways, sim, from, times, tolls);
    allow_for_orbits(chart, from, times);
    return routed;
}

static bool goes_round(const StarChart *chart, const Sim *sim) {
    return terrain_has_routes(&sim->terrain) && chart->routed < chart->star_count;
}

void chart_times(const StarChart *chart, Ways *ways, const Sim *sim, Point from, Times *times,
                 uint8_t *tolls) {
    uint64_t routed = measure(chart, ways, sim, from, times, tolls);
    for (int32_t via = 0; via < chart->star_count && goes_round(chart, sim); via++) {
        if (routed >> via & 1) {
            go_by_way_of(chart, times, routed, via);
        }
    }
}

static void measure_stars(StarChart *chart, Ways *ways, const Sim *sim) {
    int32_t count = chart->star_count, spacing = 0;
    uint64_t routed[CHART_STARS];
    memset(chart->tolls, 0, sizeof chart->tolls);
    for (int32_t star = 0; star < count; star++) {
        routed[star] =
            measure(chart, ways, sim, chart->at[star], &chart->times[star], chart->tolls[star]);
        chart->times[star].ticks[star] = chart->tolls[star][star] = 0;
    }
    for (int32_t via = 0; via < count && goes_round(chart, sim); via++) {
        for (int32_t star = 0; star < count; star++) {
            go_by_way_of(chart, &chart->times[star], routed[star], via);
        }
    }
    for (int32_t star = 0; star < count; star++) {
        int32_t nearest = FAR;
        for (int32_t other = 0; other < count; other++) {
            int16_t *ticks = &chart->times[star].ticks[other];
            if (*ticks == FAR) { /* in another cluster */
                *ticks =
                    (int16_t)trip_on(chart, ways, sim, chart->at[star], chart->at[other]).ticks;
            }
            nearest = other == star ? nearest : min_i32(nearest, *ticks);
        }
        spacing += nearest;
    }
    chart->spacing = spacing / max_i32(count, 1);
}

static void find_lanes(StarChart *chart) {
    for (int32_t from = 0; from < chart->star_count; from++) {
        const int16_t *first = chart->times[from].ticks;
        for (int32_t to = 0; to <= from; to++) {
            const int16_t *second = chart->times[to].ticks;
            uint64_t passes = 0;
            for (int32_t star = 0; star < chart->star_count; star++) {
                if (chart_lies_beside(first[star], second[star], first[to]) && star != from &&
                    star != to) {
                    passes |= 1ULL << star;
                }
            }
            chart->passes[from][to] = chart->passes[to][from] = passes;
        }
    }
}

/* Whether no place from `first` to `end` is within so many units. */
static bool is_clear(const StarChart *chart, int32_t first, int32_t end, Point at, int32_t units) {
    for (int32_t place = first; place < end; place++) {
        if (point_within(chart->at[place], at, units * UNIT)) {
            return false;
        }
    }
    return true;
}

/* Neighbours have no other star nearly on the way between them. */
static bool are_neighbours(const StarChart *chart, int32_t a, int32_t b) {
    const int16_t *from_a = chart->times[a].ticks, *from_b = chart->times[b].ticks;
    int32_t apart = from_a[b] * from_a[b] / 8 * 7, between = 0;
    for (int32_t star = 0; star < chart->star_count; star++) {
        between += from_a[star] * from_a[star] + from_b[star] * from_b[star] < apart;
    }
    return between == 0;
}

static void add_post(StarChart *chart, Ways *ways, const Sim *sim, int32_t a, int32_t b) {
    Point at = trip_on(chart, ways, sim, chart->at[a], chart->at[b]).middle;
    int32_t post = chart->place_count;
    if (is_clear(chart, 0, chart->star_count, at, POST_CLEARANCE) &&
        is_clear(chart, chart->star_count, post, at, POST_SPACING) &&
        ways_are_clear(&sim->terrain, at)) {
        chart->at[post] = at;
        chart->ends[post][0] = (uint8_t)a;
        chart->ends[post][1] = (uint8_t)b;
        chart_times(chart, ways, sim, at, &chart->times[post], chart->tolls[post]);
        chart->place_count++;
    }
}

void chart_draw(StarChart *chart, Ways *ways, const Sim *sim, const int16_t *ids, int32_t count,
                int32_t core_count, int32_t tick) {
    chart->tick = tick;
    chart->whole = count == sim->star_count;
    chart->star_count = 0;
    chart->orbits = false;
    chart->place_count = count;
    chart->core_count = core_count;
    chart->lanes = (count + 7) / 8 * 8;
    chart->points = sim->terrain.points;
    chart->routed = chart->whole ? 32 : 8;
    for (int32_t i = 0; i < count; i++) {
        add_star(chart, sim, ids[i]);
    }
    measure_stars(chart, ways, sim);
    find_lanes(chart);
    for (int32_t a = 0; a < count; a++) {
        for (int32_t b = a + 1; b < count && chart->place_count < CHART_PLACES; b++) {
            if (are_neighbours(chart, a, b)) {
                add_post(chart, ways, sim, a, b);
            }
        }
    }
}

int32_t chart_nearest(const StarChart *chart, Point at) {
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t place = 0; place < chart->place_count; place++) {
        int64_t squared = point_distance_squared(chart->at[place], at);
        if (squared < least) {
            least = squared;
            nearest = place;
        }
    }
    return nearest;
}
