/* The ground that the AI thinks about: up to 64 stars, posts in the open between them, and the
 * flight from each such place to each star. The model knows a place only by those flights, so
 * walls, gates, wormholes and orbits need no thought of their own. */
#pragma once

#include "ai/model/ways.h"

enum { CHART_STARS = 64, CHART_PLACES = 160 };

/* The flights from somewhere to each star of a chart. */
typedef struct Times {
    int16_t ticks[CHART_STARS];
} Times;

typedef struct ChartStar {
    int32_t id; /* in the match */
    int32_t max_level;
    bool crown;
    int32_t emptied_at, emptied_every; /* the beat on which a nova next empties it; 0 for never */
    Point drift;                       /* its orbit's speed, in steps a tick */
} ChartStar;

typedef struct StarChart {
    int32_t star_count, place_count; /* the stars are the first places */
    int32_t core_count;              /* the first stars belong to this chart and no other */
    int32_t lanes;                   /* the stars, rounded up for loops over Times */
    int32_t spacing;                 /* the mean flight from a star to its nearest */
    int32_t points;                  /* that win the match, or 0 */
    int32_t routed;                  /* the nearest stars, to which the real way is looked up */
    int32_t tick;                    /* that it was drawn for */
    bool whole; /* it has every star. Only then do its flights wait for gates and novas */
    bool orbits;
    ChartStar stars[CHART_STARS];
    Point at[CHART_PLACES];
    uint8_t ends[CHART_PLACES][2]; /* the stars that a place is halfway between */
    Times times[CHART_PLACES];
    uint8_t tolls[CHART_PLACES][CHART_STARS]; /* between a place and a star: see Trip */
    uint64_t passes[CHART_STARS]
                   [CHART_STARS]; /* a bit for each star whose garrison is in the way */
} StarChart;

/* Charts those stars as they are at that tick. */
void chart_draw(StarChart *chart, Ways *ways, const Sim *sim, const int16_t *ids, int32_t count,
                int32_t core_count, int32_t tick);

/* The flights from any point, and their tolls. */
void chart_times(const StarChart *chart, Ways *ways, const Sim *sim, Point from, Times *times,
                 uint8_t *tolls);

/* The place that is nearest to a point, as the crow flies. */
int32_t chart_nearest(const StarChart *chart, Point at);

/* Whether a swarm on a way of so many ticks meets the garrison of a star that is so far from its
 * two ends. It does if going by the star would add little. */
static inline bool chart_lies_beside(int32_t first, int32_t second, int32_t way) {
    enum { LANE = 115 };
    int64_t both = first + second, more = both - way;
    return more < LANE && more * 2 * first * second < (int64_t)LANE * LANE * both;
}

/* The flight to any place, from somewhere with those times. A post's is the median of a triangle.
 */
static inline int32_t chart_flight(const StarChart *chart, const Times *from, int32_t place) {
    if (place < chart->star_count) {
        return from->ticks[place];
    }
    const uint8_t *ends = chart->ends[place];
    int32_t a = from->ticks[ends[0]] >> 2, b = from->ticks[ends[1]] >> 2;
    int32_t c = chart->times[place].ticks[ends[0]] >> 2,
            d = chart->times[place].ticks[ends[1]] >> 2;
    return 4 * small_root(max_i32(0, (a * a + b * b - c * c - d * d) / 2));
}
