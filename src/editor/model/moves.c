#include "editor/model/moves.h"

#include <math.h>
#include <stdlib.h>

#include "editor/model/value_edits.h"

/* A turn and a stretch about the centre, and then a step. */
typedef struct Transform {
    double along, across; /* where one step east goes */
    Point by;
} Transform;

static Point transformed(Transform how, Point at) {
    return (Point){(int32_t)lround(at.x * how.along - at.y * how.across) + how.by.x,
                   (int32_t)lround(at.x * how.across + at.y * how.along) + how.by.y};
}

/* Which of two ends that image puts on the first: 0 or 1, or -1 if they are no copy of themselves.
 */
static int end_that_returns(Symmetry symmetry, int image, const Point *ends) {
    const Point copy[] = {symmetry_point(symmetry, image, ends[0]),
                          symmetry_point(symmetry, image, ends[1])};
    if (!layout_ends_match(copy, ends)) {
        return -1;
    }
    return point_distance(copy[0], ends[0]) > MERGE_DISTANCE * UNIT;
}

/* Takes two ends to the nearest place that is its own copy in every way that theirs was: what is at
 * the centre stays there, and what is on an axis slides along it. */
static void move_ends(Symmetry symmetry, Transform how, Point *ends) {
    const Point to[] = {transformed(how, ends[0]), transformed(how, ends[1])};
    Point sums[] = {to[0], to[1]};
    int count = 1;
    for (int image = 1; image < symmetry_images(symmetry); image++) {
        int first = end_that_returns(symmetry, image, ends);
        for (int end = 0; end < 2 && first >= 0; end++) {
            sums[end] = point_plus(sums[end], symmetry_point(symmetry, image, to[end ^ first]));
        }
        count += first >= 0;
    }
    ends[0] = point_scaled(sums[0], 1, count);
    ends[1] = point_scaled(sums[1], 1, count);
}

/* An orbit round the map's centre stays there. Any other goes along, unless `pinned`. */
static void move(Draft *draft, Transform how, bool pinned) {
    bool group = draft_selection_size(draft) > 1;
    EACH_SELECTED(draft, i) {
        Thing thing = draft_held(draft, i);
        Symmetry kept = group && thing.copy ? draft->design.symmetry : SYMMETRY_NONE;
        Point pivot[] = {thing.star.orbit.centre, thing.star.orbit.centre};
        move_ends(kept, how, thing.ends);
        if (!pinned && (pivot->x || pivot->y)) {
            move_ends(kept, how, pivot);
            thing.star.orbit.centre = *pivot;
        }
        thing_put(&draft->design, &thing);
        if (thing.kind == PIECE_NOVA) {
            double radius = thing.values[PIECE_RADIUS] * hypot(how.along, how.across);
            piece_set_value(&draft->design.pieces[i - FIRST_PIECE], PIECE_RADIUS,
                            (int32_t)lround(radius));
        }
    }
    draft_touch(draft);
}

void edit_move(Draft *draft, Point by) {
    move(draft, (Transform){1, 0, by}, draft_selection_size(draft) == 1);
}

void edit_swing(Draft *draft, double degrees, double stretch) {
    double angle = degrees * M_PI / 180;
    move(draft, (Transform){stretch * cos(angle), stretch * sin(angle), {0, 0}}, false);
}

void edit_set_end(Draft *draft, int end, Point to) {
    const Design *before = &draft->steps[draft->step];
    Symmetry symmetry = draft->design.symmetry;
    Thing held = draft_first_held(draft);
    held.ends[end] = to;
    if (held.index - FIRST_PIECE < before->piece_count && before->symmetry == symmetry &&
        held.copy) {
        Thing was = thing_of(before, held.index, held.image);
        for (int image = 1; image < symmetry_images(symmetry); image++) {
            if (end_that_returns(symmetry, image, was.ends) == 1) {
                held.ends[!end] = symmetry_point(symmetry, image, to);
            }
        }
    }
    thing_put(&draft->design, &held);
    draft_touch(draft);
}

static void stand_upright(Draft *draft, Thing held) {
    Design *design = &draft->design;
    DesignStar *star = &design->stars[held.index];
    for (int turn = 1; turn < 3 && star->x != 0; turn++) {
        Thing turned = thing_of(design, held.index, turn);
        if (abs(turned.ends[0].x) > UNIT) {
            continue;
        }
        turned.image = turned.ends[0].x = 0;
        thing_put(design, &turned);
        star->owner = turned.star.owner;
        for (int image = 0; image < 3; image++) {
            if (point_distance(thing_of(design, held.index, image).ends[0], held.ends[0]) <=
                SAME_PLACE) {
                draft->grips.image[held.index] = image;
            }
        }
    }
}

void edit_settle(Draft *draft) {
    EACH_SELECTED_STAR(draft, i) {
        Thing held = draft_held(draft, i);
        if (draft->design.symmetry == SYMMETRY_KALEIDOSCOPE && held.copy &&
            !held.star.orbit.beats) {
            stand_upright(draft, held);
        }
    }
    draft_touch(draft);
}
