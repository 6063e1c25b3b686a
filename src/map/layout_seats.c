/* Whether the seats of a map are alike. Any symmetry of the stars keeps their centroid, so it is
 * fixed by where it takes one star and by whether it reflects. Points are complex numbers here,
 * which makes a turn a product. Nothing in a match depends on the answer. */
#include <complex.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "map/layout.h"

/* Whole-number places and merged copies leave a fair map this many units from exact. */
static const double SLACK = 2.0 * MERGE_DISTANCE;

static bool same_values(const StarSetup *a, const StarSetup *b) {
    return a->level == b->level && a->max_level == b->max_level && a->troops == b->troops &&
           !a->owner == !b->owner;
}

static int star_near(const Layout *layout, const double complex *places, double complex at) {
    for (int i = 0; i < layout->count; i++) {
        if (fabs(creal(places[i] - at)) <= SLACK && fabs(cimag(places[i] - at)) <= SLACK) {
            return i;
        }
    }
    return -1;
}

/* Fills `seat_of` with where each faction's stars go, if the motion is a symmetry. */
static bool keeps_map(const Layout *layout, const double complex *places, double complex turn,
                      bool reflect, int seat_of[FACTION_SLOTS]) {
    for (int i = 0; i < layout->count; i++) {
        int image = star_near(layout, places, turn * (reflect ? conj(places[i]) : places[i]));
        if (image < 0 || !same_values(&layout->stars[i], &layout->stars[image])) {
            return false;
        }
        int *seat = &seat_of[layout->stars[i].owner];
        if (*seat && *seat != layout->stars[image].owner) {
            return false;
        }
        *seat = layout->stars[image].owner;
    }
    return true;
}

bool layout_seats_alike(const Layout *layout) {
    double complex *places = memory_new((size_t)layout->count + 1, sizeof *places);
    double complex centre = 0;
    for (int i = 0; i < layout->count; i++) {
        places[i] = (layout->stars[i].at.x + layout->stars[i].at.y * (double complex)I) / UNIT;
        centre += places[i] / layout->count;
    }
    int anchor = 0, first = 0;
    for (int i = 0; i < layout->count; i++) {
        places[i] -= centre;
        anchor = cabs(places[i]) > cabs(places[anchor]) ? i : anchor;
        first = first ? first : layout->stars[i].owner;
    }
    bool reached[FACTION_SLOTS] = {0};
    for (int i = 0; i < 2 * layout->count; i++) {
        double complex from = i % 2 ? conj(places[anchor]) : places[anchor], to = places[i / 2];
        int seat_of[FACTION_SLOTS] = {0};
        if (fabs(cabs(to) - cabs(from)) <= SLACK &&
            keeps_map(layout, places, cexp((carg(to) - carg(from)) * (double complex)I), i % 2,
                      seat_of)) {
            reached[seat_of[first]] = true;
        }
    }
    free(places);
    return first && reached[1] + reached[2] + reached[3] == layout_factions(layout);
}
