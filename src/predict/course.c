#include "predict/course.h"

#include <stddef.h>

#include "sim/terrain/geometry.h"

enum {
    CLOUD_TICKS = 3 * TICKS_PER_BEAT, /* from the middle of a cloud to its front or its back */
    CLOUD_REACH = 110 * UNIT,         /* the same in any direction, when it has fanned out */
    CORNER_CUT = TURN_REACH - TICKS_PER_BEAT * UNIT / 2,
};

Point journey_place(const Journey *journey, int32_t tick) {
    const Stop *stop = journey->stops;
    const Stop *last = stop + journey->stop_count - 1;
    while (stop < last && stop[1].tick <= tick) {
        stop++;
    }
    if (stop == last || tick <= stop->tick) {
        return stop->at;
    }
    return point_plus(stop->at, point_scaled(point_minus(stop[1].at, stop->at), tick - stop->tick,
                                             stop[1].tick - stop->tick));
}

static int32_t next_jump(const Journey *journey, int32_t tick) {
    for (int32_t i = 0; i < journey->stop_count; i++) {
        if (journey->stops[i].jumped && journey->stops[i].tick > tick) {
            return journey->stops[i].tick;
        }
    }
    return INT32_MAX;
}

int32_t journey_nearest(const Journey *a, const Journey *b, int32_t from, int32_t until,
                        int32_t reach, int32_t *when) {
    int32_t nearest = reach;
    for (int32_t tick = from; tick <= until;) {
        int32_t distance = point_distance(journey_place(a, tick), journey_place(b, tick));
        if (distance < nearest) {
            nearest = distance;
            *when = tick;
        }
        /* But for a wormhole, they close by two units a tick at most. */
        int32_t safe = max_i32((distance - nearest) / (2 * UNIT), TICKS_PER_BEAT / 2);
        tick = min_i32(tick + safe, min_i32(next_jump(a, tick), next_jump(b, tick)));
    }
    return nearest;
}

/* When there is no room, the last stop gives way, so that the end is always right. */
static void add_stop(Journey *journey, Stop stop) {
    journey->stop_count = min_i32(journey->stop_count + 1, MOST_STOPS);
    journey->stops[journey->stop_count - 1] = stop;
}

static Journey follow(const Sim *sim, Point from, const Path *path, Place to, int32_t tick) {
    Journey whole = {.stop_count = 1, .stops = {{from, tick, false}}};
    for (int32_t turn = 0; turn <= path->count; turn++) {
        Stop start = whole.stops[whole.stop_count - 1];
        bool last = turn == path->count;
        Journey leg =
            journey_in(sim, start.at, last ? to : place_point(path->turns[turn]), start.tick);
        if (leg.ticks == NEVER) {
            whole.ticks = NEVER;
            return whole;
        }
        int32_t end = start.tick + max_i32(leg.ticks - (last ? 0 : CORNER_CUT / UNIT), 0);
        for (int32_t i = 1; i < leg.stop_count && leg.stops[i].tick < end; i++) {
            add_stop(&whole, leg.stops[i]);
        }
        const Star *star = last && to.star != NO_STAR ? &sim->stars[to.star] : NULL;
        Point at = star ? orbit_place(star->orbit, star->home, end) : journey_place(&leg, end);
        add_stop(&whole, (Stop){at, end, false});
        whole.waited += leg.waited;
        whole.ticks = end - tick;
    }
    return whole;
}

/* Widens the course's bounds to hold a part of the cloud that makes this journey. */
static void meet_novas(Course *course, const Sim *sim, const Journey *journey,
                       int32_t setting_out) {
    int32_t landed = journey->stops[journey->stop_count - 1].tick;
    int32_t least = 1000, most = 1000;
    for (int32_t i = 0; i < sim->terrain.nova_count; i++) {
        const Nova *nova = &sim->terrain.novas[i];
        for (int32_t tick = nova_next_firing(nova, setting_out);
             tick <= landed + 2 * CLOUD_TICKS && most > 0; tick = nova_next_firing(nova, tick)) {
            int32_t outside = point_distance(journey_place(journey, tick), nova->at) - nova->radius;
            if (outside > CLOUD_REACH) {
                continue;
            }
            least = least * (100 - nova->kills) / 100;
            bool surely = outside < -CLOUD_REACH && tick < landed - 2 * CLOUD_TICKS;
            most = surely ? (most * (100 - nova->kills) + 99) / 100 : most;
            if (course->nova == NO_NOVA || tick < course->nova_tick) {
                course->nova = i;
                course->nova_tick = tick;
            }
        }
    }
    course->least_survive = min_i32(course->least_survive, least);
    course->most_survive = max_i32(course->most_survive, most);
}

Course course_plot(const Sim *sim, Point from, int32_t radius, const Path *path, Place to,
                   int32_t tick) {
    Course course = {.journey = follow(sim, from, path, to, tick),
                     .earliest = NEVER,
                     .latest = NEVER,
                     .nova = NO_NOVA};
    if (!course_arrives(&course)) {
        return course;
    }
    course.least_survive = 1000;
    course.earliest = course.latest = tick + course.journey.ticks;
    meet_novas(&course, sim, &course.journey, tick);
    int32_t spread = max_i32(radius / UNIT, CLOUD_TICKS);
    if (sim_routes(sim)) {
        /* The front may slip through a gate at which the back must wait. */
        for (int side = -1; side <= 1; side += 2) {
            int32_t start = max_i32(tick + side * (spread + course.journey.ticks / 10), 0);
            Journey part = follow(sim, from, path, to, start);
            if (part.ticks != NEVER && part.waited != course.journey.waited) {
                course.earliest = min_i32(course.earliest, start + part.ticks);
                course.latest = max_i32(course.latest, start + part.ticks);
                meet_novas(&course, sim, &part, tick);
            }
        }
    }
    int32_t drift = course.journey.ticks / (course.journey.stop_count > 2 ? 10 : 24);
    spread += path->count * TICKS_PER_BEAT;
    course.earliest = max_i32(course.earliest - spread - SPEND_RADIUS - drift / 2, tick);
    course.latest += spread + drift;
    return course;
}
