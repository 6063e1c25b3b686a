#include "map/star_check.h"

#include <stdlib.h>

#include "base/memory.h"

/* A star with no neighbour within this many beats is likely a slip of the keyboard. */
enum { LONELY_BEATS = 90 };

/* Turning a star rounds its place, so a pair exactly 180 apart may come out two steps nearer. */
bool layout_crowded(Point a, Point b) {
    int64_t least = STAR_SPACING * UNIT - 2;
    return point_distance_squared(a, b) < least * least;
}

static void report_crowding(const Layout *layout, const Design *design, int a, int b,
                            Problems *problems) {
    Origin later = layout->origins[a], earlier = layout->origins[b];
    const DesignStar *star = &design->stars[later.star], *other = &design->stars[earlier.star];
    int units = point_distance(layout->stars[a].at, layout->stars[b].at) / UNIT;
    int line = star->remarks.line;
    Problem *problem =
        star == other
            ? problems_error(
                  problems, line,
                  "star `%.*s` is %d units from its own copy, and stars need %d; move it "
                  "onto the centre or axis, or further from it",
                  QUOTE(star->name), units, STAR_SPACING)
            : problems_error(problems, line,
                             "star `%.*s` is %d units from %s`%.*s`, and stars need %d; move them "
                             "apart",
                             QUOTE(star->name), units,
                             later.image || earlier.image ? "a copy of " : "", QUOTE(other->name),
                             STAR_SPACING);
    problem->star = later.star;
    problem->other = earlier.star;
}

static void report_passing(const Layout *layout, const Design *design, int a, int b, int32_t gap,
                           Problems *problems) {
    bool first_moves = layout->stars[a].orbit.beats != 0;
    Origin mover = layout->origins[first_moves ? a : b],
           passed = layout->origins[first_moves ? b : a];
    const DesignStar *star = &design->stars[mover.star], *other = &design->stars[passed.star];
    bool mirrored = symmetry_reflects(design->symmetry, mover.image) !=
                    symmetry_reflects(design->symmetry, passed.image);
    Problem *problem =
        star == other && mirrored
            ? problems_error(
                  problems, remarks_line(&star->remarks, STAR_ORBIT),
                  "the orbit of star `%.*s` meets its mirror image, which turns the other "
                  "way; keep its circle %d units from the axis, or use a symmetry that only turns",
                  QUOTE(star->name), STAR_SPACING / 2)
            : problems_error(
                  problems, remarks_line(&star->remarks, STAR_ORBIT),
                  "the orbit of star `%.*s` passes %d units from %s`%.*s`, and stars need %d; "
                  "move them apart, or give both the same centre and orbit",
                  QUOTE(star->name), gap / UNIT, mover.image || passed.image ? "a copy of " : "",
                  QUOTE(other->name), STAR_SPACING);
    problem->star = mover.star;
    problem->other = passed.star;
}

/* False if the two never come too near. */
static bool check_pair(const Layout *layout, const Design *design, const Track *tracks, int a,
                       int b, Problems *problems) {
    if (layout_crowded(tracks[a].start, tracks[b].start)) {
        report_crowding(layout, design, a, b, problems);
        return true;
    }
    int32_t gap =
        tracks_keep_step(tracks[a], tracks[b]) ? INT32_MAX : track_gap(tracks[a], tracks[b]);
    if (gap_is_under(gap, STAR_SPACING)) {
        report_passing(layout, design, a, b, gap, problems);
    }
    return gap_is_under(gap, STAR_SPACING);
}

/* One message for each pair of stars in the file, however many of their copies are too near. */
static void check_spacing(const Layout *layout, const Design *design, Problems *problems) {
    int *told = memory_new((size_t)design->count + 1, sizeof *told);
    Track tracks[MAX_STARS];
    for (int id = 0; id < layout->count; id++) {
        tracks[id] = track_of(&layout->stars[id]);
    }
    for (int a = 0; a < layout->count; a++) {
        int64_t nearest = INT64_MAX;
        Origin origin = layout->origins[a];
        for (int b = 0; b < layout->count; b++) {
            Point from = layout->stars[a].at, to = layout->stars[b].at;
            int64_t squared = point_distance_squared(from, to);
            nearest = b != a && squared < nearest ? squared : nearest;
            int other = layout->origins[b].star;
            if (b < a && told[other] != origin.star + 1 &&
                check_pair(layout, design, tracks, a, b, problems)) {
                told[other] = origin.star + 1;
            }
        }
        int beats = nearest == INT64_MAX ? 0 : (int)fixed_sqrt(nearest) / UNIT / TICKS_PER_BEAT;
        if (origin.image == 0 && beats > LONELY_BEATS && !layout->terrain->wormhole_count) {
            const DesignStar *star = &design->stars[origin.star];
            problems_warn(problems, star->remarks.line,
                          "star `%.*s` is %d beats from its nearest neighbour; is its place right?",
                          QUOTE(star->name), beats)
                ->star = origin.star;
        }
    }
    free(told);
}

static void check_troops(const Layout *layout, const Design *design, Problems *problems) {
    int64_t troops[FACTION_SLOTS] = {0};
    for (int i = 0; i < layout->count; i++) {
        const StarSetup *star = &layout->stars[i];
        troops[star->owner] += star->troops;
        if (star->owner && troops[star->owner] > TROOP_LIMIT) {
            int index = layout->origins[i].star;
            problems_error(problems, remarks_line(&design->stars[index].remarks, STAR_TROOPS),
                           "faction %d starts with over %d troops; give it fewer", star->owner,
                           TROOP_LIMIT)
                ->star = index;
            return;
        }
    }
}

void star_check(const Layout *layout, const Design *design, bool whole, Problems *problems) {
    if (layout->count > MAX_STARS) {
        int index = layout->origins[MAX_STARS].star;
        problems_error(problems, design->stars[index].remarks.line,
                       "with copies the map has %d stars, and the most is %d; remove some",
                       layout->count, MAX_STARS)
            ->star = index;
    } else {
        check_spacing(layout, design, problems);
    }
    check_troops(layout, design, problems);
    if (whole) {
        scenario_check(&design->scenario, layout->stars, layout->count,
                       &design->remarks.lines[MAP_SCENARIO], problems);
    }
    if (whole && layout_factions(layout) < 2) {
        problems_error(problems, design->remarks.line,
                       "a map needs two or three factions, and this has %s; give %s star an owner",
                       layout_factions(layout) ? "one" : "none",
                       layout_factions(layout) ? "another" : "a");
    }
}
