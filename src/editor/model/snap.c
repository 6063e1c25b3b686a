#include "editor/model/snap.h"

#include "sim/rules.h"

/* Where nothing forces a star onto the centre, it still goes there from this near. */
static const float GENTLE_REACH = 25;

int snap_axis_count(Symmetry symmetry) {
    return symmetry == SYMMETRY_KALEIDOSCOPE ? 3 : symmetry == SYMMETRY_MIRROR;
}

Vec snap_axis(Symmetry symmetry, int index) {
    float angle = TURN / 2 * (float)index / (float)max_i32(snap_axis_count(symmetry), 1);
    return (Vec){sinf(angle), cosf(angle)};
}

static float round_to(float value, float step) {
    return roundf(value / step) * step;
}

static float centre_reach(Symmetry symmetry) {
    if (symmetry_seats(symmetry) == 3) {
        return STAR_SPACING / sqrtf(3);
    }
    return symmetry == SYMMETRY_ROTATE2 ? STAR_SPACING / 2.0f : GENTLE_REACH;
}

Vec snap_place(Snap snap, Symmetry symmetry, Vec at) {
    if (snap.angle) {
        float angle = round_to(atan2f(at.x, at.y), TURN * SNAP_DEGREES / 360);
        float radius = snap.grid ? round_to(vec_length(at), SNAP_GRID) : vec_length(at);
        at = (Vec){radius * sinf(angle), radius * cosf(angle)};
    } else if (snap.grid) {
        at = (Vec){round_to(at.x, SNAP_GRID), round_to(at.y, SNAP_GRID)};
    }
    Vec best = at;
    float nearest = STAR_SPACING / 2.0f;
    for (int i = 0; i < snap_axis_count(symmetry); i++) {
        Vec axis = snap_axis(symmetry, i);
        float along = at.x * axis.x + at.y * axis.y, across = fabsf(at.x * axis.y - at.y * axis.x);
        if (across < nearest) {
            nearest = across;
            best = vec_scale(axis, snap.grid ? round_to(along, SNAP_GRID) : along);
        }
    }
    return vec_length(best) < centre_reach(symmetry) ? (Vec){0, 0} : best;
}
