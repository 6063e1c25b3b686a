#include "map/layout.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/terrain_copy.h"
#include "map/track.h"

/* A star with no neighbour within this many beats is likely a slip of the keyboard. */
enum { LONELY_BEATS = 90 };

#define NAME(star) (int)text_utf8_prefix((star)->name, 48), (star)->name

static int line_of(const DesignStar *star, int key) {
    return star->remarks[star->remarks[key].line ? key : STAR_HEADING].line;
}

static int orbit_line(const DesignStar *star) {
    int line = star->extra_remarks[EXTRA_ORBIT].line;
    return line ? line : line_of(star, STAR_HEADING);
}

StarSetup layout_image(Symmetry symmetry, const DesignStar *star, int image) {
    const int32_t *extras = star->extras;
    Orbit orbit = {0};
    if (extras[EXTRA_ORBIT]) {
        Point centre = {extras[EXTRA_ORBIT_X] * UNIT, extras[EXTRA_ORBIT_Y] * UNIT};
        orbit =
            (Orbit){symmetry_reflects(symmetry, image) ? -extras[EXTRA_ORBIT] : extras[EXTRA_ORBIT],
                    symmetry_point(symmetry, image, centre)};
    }
    return (StarSetup){symmetry_point(symmetry, image, (Point){star->x * UNIT, star->y * UNIT}),
                       symmetry_owner(symmetry, image, star->owner),
                       star->level,
                       star->max_level,
                       star->troops,
                       orbit,
                       extras[EXTRA_CROWN]};
}

/* False if two of them fall together with different owners. */
static bool place_images(Layout *layout, const Design *design, int index, Problems *problems) {
    const DesignStar *star = &design->stars[index];
    int first = layout->count;
    bool torn = false, parted = false, outside = false;
    for (int image = 0; image < (star->copy ? symmetry_images(design->symmetry) : 1); image++) {
        StarSetup setup = layout_image(design->symmetry, star, image);
        Point at = setup.at;
        int same = first;
        while (same < layout->count && point_distance_squared(at, layout->stars[same].at) >
                                           MERGE_DISTANCE * UNIT * MERGE_DISTANCE * UNIT) {
            same++;
        }
        if (same < layout->count) {
            torn |= layout->stars[same].owner != setup.owner;
            parted |= !tracks_keep_step(track_of(&layout->stars[same]), track_of(&setup));
            continue;
        }
        outside |= track_leaves_world(track_of(&setup));
        layout->origins[layout->count] = (Origin){index, image};
        layout->stars[layout->count++] = setup;
    }
    if (problems && torn) {
        problems_error(problems, line_of(star, STAR_OWNER),
                       "star `%.*s` is its own copy, so two factions would own it; move it off the "
                       "centre or axis, leave it empty, or set it free (copy = no)",
                       NAME(star))
            ->star = index;
    }
    if (problems && parted && !torn) {
        problems_error(
            problems, orbit_line(star),
            "star `%.*s` is its own copy, so it would orbit two ways at once; move it off "
            "the centre or axis, or set it free (copy = no)",
            NAME(star))
            ->star = index;
    }
    if (problems && outside && star->extras[EXTRA_ORBIT]) {
        problems_error(problems, orbit_line(star),
                       "the orbit of star `%.*s`, or of a copy, goes beyond %d in x or y; make it "
                       "smaller or move it nearer the centre",
                       NAME(star), WORLD_LIMIT)
            ->star = index;
    } else if (problems && outside) {
        problems_error(problems, line_of(star, STAR_HEADING),
                       "a copy of star `%.*s` lies beyond %d in x or y; move it nearer the centre",
                       NAME(star), WORLD_LIMIT)
            ->star = index;
    }
    return !torn;
}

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
    int line = line_of(star, STAR_HEADING);
    Problem *problem =
        star == other
            ? problems_error(
                  problems, line,
                  "star `%.*s` is %d units from its own copy, and stars need %d; move it "
                  "onto the centre or axis, or further from it",
                  NAME(star), units, STAR_SPACING)
            : problems_error(problems, line,
                             "star `%.*s` is %d units from %s`%.*s`, and stars need %d; move them "
                             "apart",
                             NAME(star), units, later.image || earlier.image ? "a copy of " : "",
                             NAME(other), STAR_SPACING);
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
                  problems, orbit_line(star),
                  "the orbit of star `%.*s` meets its mirror image, which turns the other "
                  "way; keep its circle %d units from the axis, or use a symmetry that only turns",
                  NAME(star), STAR_SPACING / 2)
            : problems_error(
                  problems, orbit_line(star),
                  "the orbit of star `%.*s` passes %d units from %s`%.*s`, and stars need %d; "
                  "move them apart, or give both the same centre and orbit",
                  NAME(star), gap / UNIT, mover.image || passed.image ? "a copy of " : "",
                  NAME(other), STAR_SPACING);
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
            problems_warn(problems, line_of(star, STAR_HEADING),
                          "star `%.*s` is %d beats from its nearest neighbour; is its place right?",
                          NAME(star), beats)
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
            problems_error(problems, line_of(&design->stars[index], STAR_TROOPS),
                           "faction %d starts with over %d troops; give it fewer", star->owner,
                           TROOP_LIMIT)
                ->star = index;
            return;
        }
    }
}

static void check(const Layout *layout, const Design *design, bool whole, Problems *problems) {
    if (layout->count > MAX_STARS) {
        int index = layout->origins[MAX_STARS].star;
        problems_error(problems, line_of(&design->stars[index], STAR_HEADING),
                       "with copies the map has %d stars, and the most is %d; remove some",
                       layout->count, MAX_STARS)
            ->star = index;
    } else {
        check_spacing(layout, design, problems);
    }
    check_troops(layout, design, problems);
    if (whole) {
        int lines[SCENARIO_KEYS];
        for (int key = 0; key < SCENARIO_KEYS; key++) {
            lines[key] = design->scenario_remarks[key].line;
        }
        scenario_check(&design->scenario, layout->stars, layout->count, lines, problems);
    }
    if (whole && layout_factions(layout) < 2) {
        problems_error(problems, design->remarks[MAP_HEADING].line,
                       "a map needs two or three factions, and this has %s; give %s star an owner",
                       layout_factions(layout) ? "one" : "none",
                       layout_factions(layout) ? "another" : "a");
    }
}

Layout layout_make(const Design *design, Problems *problems) {
    size_t most = (size_t)design->count * MAX_IMAGES + 1;
    Layout layout = {.stars = memory_new(most, sizeof(StarSetup)),
                     .origins = memory_new(most, sizeof(Origin))};
    bool whole = !design->unreadable;
    for (int i = 0; i < design->count; i++) {
        if (design->stars[i].unreadable) {
            whole = false;
        } else {
            whole &= place_images(&layout, design, i, problems);
        }
    }
    layout_place_terrain(&layout, design);
    if (problems) {
        layout_check_terrain(&layout, design, whole, problems);
        check(&layout, design, whole, problems);
    }
    return layout;
}

void layout_free(Layout *layout) {
    routes_destroy(layout->routes);
    if (layout->terrain) {
        terrain_free(layout->terrain);
    }
    free(layout->terrain);
    free(layout->pieces);
    free(layout->stars);
    free(layout->origins);
    *layout = (Layout){0};
}

int layout_factions(const Layout *layout) {
    bool present[FACTION_SLOTS] = {0};
    for (int i = 0; i < layout->count; i++) {
        present[layout->stars[i].owner] = true;
    }
    return present[1] + present[2] + present[3];
}
