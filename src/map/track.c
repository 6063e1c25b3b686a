#include "map/track.h"

#include <stdlib.h>

/* A turned copy of a circle may be this many steps out, in its centre and its radius together. */
enum { ROUNDING = 4 };

Track track_of(const StarSetup *star) {
    if (star->orbit.beats == 0) {
        return (Track){star->at, star->at, 0, 0};
    }
    return (Track){star->at, star->orbit.centre, point_distance(star->at, star->orbit.centre),
                   star->orbit.beats};
}

bool tracks_keep_step(Track a, Track b) {
    return a.beats == b.beats && (a.beats == 0 || point_within(a.centre, b.centre, UNIT / 2));
}

int32_t track_gap(Track a, Track b) {
    if (tracks_keep_step(a, b)) {
        return point_distance(a.start, b.start);
    }
    int32_t apart = point_distance(a.centre, b.centre);
    int32_t gap = max_i32(apart - a.radius - b.radius, abs(a.radius - b.radius) - apart);
    return min_i32(max_i32(gap, 0) + ROUNDING, point_distance(a.start, b.start));
}

int32_t track_gap_to_line(Track track, Segment line) {
    int32_t near = point_distance(track.centre, segment_nearest(line, track.centre));
    int32_t far =
        max_i32(point_distance(track.centre, line.from), point_distance(track.centre, line.to));
    return max_i32(max_i32(near - track.radius, track.radius - far), 0) + ROUNDING;
}

bool track_leaves_world(Track track) {
    int32_t furthest = max_i32(abs(track.centre.x), abs(track.centre.y)) + track.radius;
    return furthest > WORLD_LIMIT * UNIT + (track.beats ? ROUNDING : 0);
}

int32_t track_fastest(int32_t radius) {
    const int64_t turn = 6283185, whole = 1000000; /* two pi */
    int64_t beat = whole * ORBIT_SPEED_LIMIT * UNIT;
    return (int32_t)((radius * turn + beat - 1) / beat);
}

int32_t track_easy_pace(int32_t radius) {
    return (track_fastest(radius) * 5 / 4 / PHRASE_BEATS + 1) * PHRASE_BEATS;
}
