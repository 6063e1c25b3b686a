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
           !a->owner == !b->owner && a->crown == b->crown;
}

/* A turn about `centre`, perhaps after a reflection. */
typedef struct Turning {
    double complex centre, turn;
    bool reflect;
} Turning;

static double complex complex_of(Point at) {
    return (at.x + at.y * (double complex)I) / UNIT;
}

static bool takes(Turning turning, Point from, Point to) {
    double complex place = complex_of(from) - turning.centre;
    double complex miss =
        turning.turn * (turning.reflect ? conj(place) : place) + turning.centre - complex_of(to);
    return fabs(creal(miss)) <= SLACK && fabs(cimag(miss)) <= SLACK;
}

static bool keeps_orbit(Turning turning, Orbit from, Orbit to) {
    return to.beats == (turning.reflect ? -from.beats : from.beats) &&
           (!to.beats || takes(turning, from.centre, to.centre));
}

static bool takes_piece(Turning turning, const PlacedPiece *a, const PlacedPiece *b) {
    return a->kind == b->kind && piece_values_alike(a->values, b->values) &&
           ((takes(turning, a->ends[0], b->ends[0]) && takes(turning, a->ends[1], b->ends[1])) ||
            (takes(turning, a->ends[0], b->ends[1]) && takes(turning, a->ends[1], b->ends[0])));
}

static bool keeps_pieces(const Layout *layout, Turning turning) {
    bool found = true;
    for (int i = 0; found && i < layout->piece_count; i++) {
        found = false;
        for (int k = 0; !found && k < layout->piece_count; k++) {
            found = takes_piece(turning, &layout->pieces[i], &layout->pieces[k]);
        }
    }
    return found;
}

static int star_near(const Layout *layout, const double complex *places, double complex at) {
    for (int i = 0; i < layout->count; i++) {
        if (fabs(creal(places[i] - at)) <= SLACK && fabs(cimag(places[i] - at)) <= SLACK) {
            return i;
        }
    }
    return -1;
}

/* Fills `seat_of` with where each faction's stars go, if the turning is a symmetry. */
static bool keeps_map(const Layout *layout, const double complex *places, Turning turning,
                      int seat_of[FACTION_SLOTS]) {
    for (int i = 0; i < layout->count; i++) {
        int image = star_near(layout, places,
                              turning.turn * (turning.reflect ? conj(places[i]) : places[i]));
        if (image < 0 || !same_values(&layout->stars[i], &layout->stars[image]) ||
            !keeps_orbit(turning, layout->stars[i].orbit, layout->stars[image].orbit)) {
            return false;
        }
        int *seat = &seat_of[layout->stars[i].owner];
        if (*seat && *seat != layout->stars[image].owner) {
            return false;
        }
        *seat = layout->stars[image].owner;
    }
    return keeps_pieces(layout, turning);
}

bool layout_seats_alike(const Layout *layout) {
    double complex *places = memory_new((size_t)layout->count + 1, sizeof *places);
    double complex centre = 0;
    for (int i = 0; i < layout->count; i++) {
        places[i] = complex_of(layout->stars[i].at);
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
        Turning turning = {centre, cexp((carg(to) - carg(from)) * (double complex)I), i % 2};
        if (fabs(cabs(to) - cabs(from)) <= SLACK && keeps_map(layout, places, turning, seat_of)) {
            reached[seat_of[first]] = true;
        }
    }
    free(places);
    return first && reached[1] + reached[2] + reached[3] == layout_factions(layout);
}

int layout_factions(const Layout *layout) {
    bool present[FACTION_SLOTS] = {0};
    for (int i = 0; i < layout->count; i++) {
        present[layout->stars[i].owner] = true;
    }
    return present[1] + present[2] + present[3];
}
