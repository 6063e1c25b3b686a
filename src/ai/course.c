#include "ai/course.h"

#include "sim/terrain/geometry.h"

enum {
    SHELTER_TOLL = 10, /* ticks of flight that one percent burned is worth */

    /* In units. */
    NEAREST_DECOY = 150,
    FAR_DECOY = 600, /* from the target */
    NEAR_STAR = 140, /* it does not lead an orbit from so near */

    /* A decoy's score is the percent of their speed that is on course, plus these bonuses. */
    FOR_FAR = 10,
    FOR_ENEMY = 5,
    LEAST_DECOY = 85,
};

/* The troops of one move. */
typedef struct Flight {
    const Sim *sim;
    const Survey *survey;
    const Deal *deal;
    const StarChart *chart;
    Move move;
    Point from;
} Flight;

static Place place_of(const StarChart *chart, int32_t place) {
    return place < chart->star_count ? place_star(chart->stars[place].id)
                                     : place_point(chart->at[place]);
}

static Trip trip_to(const Flight *flight, Point to) {
    return way_between(flight->survey->ways, flight->sim, flight->from, to, flight->sim->tick);
}

/* Whether the way is a straight line that costs nothing. */
static bool is_plain(const Flight *flight, Point to) {
    Trip way = trip_to(flight, to);
    return way.toll == 0 && !way.goes_round &&
           way.ticks <= ticks_apart(flight->from, to) + TICKS_PER_BEAT / 2;
}

/* The nearest place that a fleet can get to before a nova fires, or else its goal. */
static int32_t shelter_for(const Flight *flight) {
    const StarChart *chart = flight->chart;
    int32_t best = flight->deal->position->forces[flight->move.force].goal, least = FAR;
    for (int32_t place = 0; place < chart->place_count; place++) {
        bool unfit = place < chart->star_count &&
                     (chart->stars[place].emptied_at || flight->deal->held[0] >> place & 1);
        if (!unfit && ticks_apart(flight->from, chart->at[place]) < least) {
            Trip way = trip_to(flight, chart->at[place]);
            int32_t cost = way.ticks + SHELTER_TOLL * way.toll;
            if (way.delay == 0 && cost < least) {
                best = place;
                least = cost;
            }
        }
    }
    return best;
}

static Course wait_for_nova(const Flight *flight) {
    const StarChart *chart = flight->chart;
    Move move = flight->move;
    int32_t place;
    if (!position_is_fleet(flight->deal->position, move.force)) {
        place = chart->stars[move.force].emptied_at ? move.place : move.force;
    } else if (ways_are_clear(&flight->sim->terrain, flight->from)) {
        return (Course){place_point(flight->from), .waits = true};
    } else {
        place = shelter_for(flight);
    }
    return (Course){place_of(chart, place), move.spends && place == move.place, true};
}

/* Where its place will be when it gets there. */
static Point meeting_point(const Flight *flight) {
    Point at = flight->chart->at[flight->move.place];
    if (flight->move.place < flight->chart->star_count) {
        const Star *star = &flight->sim->stars[flight->chart->stars[flight->move.place].id];
        for (int guess = 0; guess < 2 && star->orbit.beats; guess++) {
            at = orbit_place(star->orbit, star->home,
                             flight->sim->tick + ticks_apart(flight->from, at));
        }
    }
    return at;
}

/* A star that troops could be sent to spend on, and yet fly toward a point: best an enemy's, and
 * far from their target. They turn to another as they drift off their course. */
static int32_t decoy_for(const Flight *flight, Point toward) {
    const Deal *deal = flight->deal;
    const StarChart *chart = flight->chart;
    Point heading = point_resized(point_minus(toward, flight->from), 100);
    int32_t best = NO_STAR, most = LEAST_DECOY;
    for (int32_t star = 0; star < chart->star_count; star++) {
        const Holding *holding = &deal->position->stars[star];
        int32_t far = ticks_apart(flight->from, chart->at[star]);
        if (star == flight->move.place || far < NEAREST_DECOY ||
            (holding->owner == deal->me && holding->level == chart->stars[star].max_level)) {
            continue;
        }
        int32_t apart = ticks_apart(chart->at[flight->move.place], chart->at[star]);
        int32_t score =
            (int32_t)(point_dot(heading, point_minus(chart->at[star], flight->from)) / UNIT / far) +
            FOR_FAR * min_i32(apart, FAR_DECOY) / FAR_DECOY +
            (deal->held[0] >> star & 1 ? FOR_ENEMY : 0);
        if (score > most && is_plain(flight, chart->at[star])) {
            best = star;
            most = score;
        }
    }
    return best;
}

Course course_for(const Sim *sim, const Survey *survey, const Deal *deal, Move move) {
    const StarChart *chart = deal->position->chart;
    const Traits *traits = deal->stance->traits;
    Flight flight = {sim, survey, deal, chart, move, survey->at[move.force]};
    Course plain = {place_of(chart, move.place), move.spends, false};
    if (move.place == move.force) {
        return plain;
    }
    Trip way = trip_to(&flight, chart->at[move.place]);
    if (way.delay > 0) {
        return wait_for_nova(&flight);
    }
    Point toward = way.goes_round ? way.corner : chart->at[move.place];
    if (traits_steer(traits) && !way.goes_round && way.ticks > NEAR_STAR) {
        Point meeting = meeting_point(&flight);
        toward = is_plain(&flight, meeting) ? meeting : toward;
    }
    bool hides = traits->swerve && move.place < chart->star_count &&
                 deal->held[0] >> move.place & 1 &&
                 way.ticks > deal->tuning->turn_in + deal->stance->pause;
    int32_t decoy = hides && traits_steer(traits) && is_plain(&flight, toward)
                        ? decoy_for(&flight, toward)
                        : NO_STAR;
    if (decoy != NO_STAR) {
        return (Course){place_of(chart, decoy), .spends = true};
    }
    return hides || !point_equals(toward, chart->at[move.place])
               ? (Course){.to = place_point(toward)}
               : plain;
}
