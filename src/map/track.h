/* Everywhere that a star ever is: a circle, which for one that stands still is a point. Gaps are
 * the least at any moment, in steps of 1/UNIT, by geometry alone. */
#pragma once

#include "sim/state.h"
#include "sim/terrain/geometry.h"

enum { PHRASE_BEATS = 16 }; /* a timetable that the game makes is a whole number of them */

typedef struct Track {
    Point start, centre;
    int32_t radius;
    int32_t beats;
} Track;

Track track_of(const StarSetup *star);

/* Two stars with one centre and one orbit keep their distance. Any other counts as its circle. */
bool tracks_keep_step(Track a, Track b);
int32_t track_gap(Track a, Track b);

int32_t track_gap_to_line(Track track, Segment line);

/* Whether a gap is under that many units, by more than the rounding of a turned copy. */
static inline bool gap_is_under(int32_t gap, int32_t units) {
    return gap < units * UNIT - 2;
}

bool track_leaves_world(Track track);

/* The fewest beats that a turn of this radius may take. */
int32_t track_fastest(int32_t radius);

/* The beats for a new orbit of this radius: somewhat more than that, in whole phrases. */
int32_t track_easy_pace(int32_t radius);
