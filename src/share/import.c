/* Places are complex numbers here, which makes a turn a product. */
#include "share/import.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/text.h"
#include "map/layout.h"
#include "platform/decimal.h"

/* The two nearest planets end up this far apart, which leaves room for rounding and for SLACK. */
static const double NEAREST_GAP = STAR_SPACING + 6;

/* A planet within this many units of another's image counts as that image. */
static const double SLACK = 1.5;

typedef struct Planet {
    double complex at;
    int32_t owner, troops, max_level;
    int line;
} Planet;

typedef struct Planets {
    Planet items[MAX_STARS];
    int count;
} Planets;

static bool read_fields(char *text, double fields[5]) {
    bool good = true;
    for (int i = 0; i < 5 && good; i++) {
        char *start = text;
        fields[i] = decimal_read(start, &text);
        good = text != start && (*start == ' ' || *start == '\t') && fabs(fields[i]) < 1e9 &&
               (i < 2 || (fields[i] >= 0 && fields[i] == floor(fields[i])));
    }
    return good && !text[strspn(text, " \t")];
}

static void read_line(char *text, int line, Planets *planets, Problems *problems) {
    static const int32_t level_of_growth[] = {1, 1, 2, 2, 3, 4};
    double fields[5];
    text[strcspn(text, "#")] = '\0';
    text += strspn(text, " \t");
    if (!*text || ((*text == 'F' || *text == 'f') && (text[1] == ' ' || text[1] == '\t'))) {
        return;
    }
    if ((*text != 'P' && *text != 'p') || !read_fields(text + 1, fields)) {
        problems_error(
            problems, line,
            "this is not a planet; write `P x y owner ships growth`, with decimal points "
            "and the last three whole");
    } else if (fields[2] > 2) {
        problems_error(problems, line, "the owner is %.0f; make it 0, 1 or 2", fields[2]);
    } else if (planets->count == MAX_STARS) {
        problems_error(problems, line, "a map holds at most %d planets; remove this one",
                       MAX_STARS);
    } else {
        planets->items[planets->count++] = (Planet){
            fields[0] + fields[1] * (double complex)I, (int32_t)fields[2],
            fields[2] > 0 ? (int32_t)fields[3] : 0, level_of_growth[(int)fmin(fields[4], 5)], line};
    }
}

static void read_planets(const char *text, size_t size, Planets *planets, Problems *problems) {
    OldEncoding old = {0};
    char *copy = size > MAP_SIZE_LIMIT ? NULL : encoding_migrate(text, size, &old);
    encoding_warn(old, problems);
    if (!copy) {
        problems_error(problems, 1, "a Planet Wars map is plain text of at most 1 MiB; save it so");
        return;
    }
    if (strcasestr(copy, "\n[star ")) {
        problems_error(problems, 1, "this is a Starbeat map already; it needs no importing");
        *copy = '\0';
    }
    char *next = copy + (strncmp(copy, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    for (int line = 1; *next; line++) {
        read_line(text_take_line(&next), line, planets, problems);
    }
    free(copy);
}

static const Planet *home_of(const Planets *planets, int owner) {
    for (int i = 0; i < planets->count; i++) {
        if (planets->items[i].owner == owner) {
            return &planets->items[i];
        }
    }
    return NULL;
}

/* Any symmetry keeps the centroid, so that becomes the centre. */
static void centre_and_scale(Planets *planets, Problems *problems) {
    double complex centre = 0;
    double nearest = INFINITY, farthest = 0;
    const Planet *pair[2] = {planets->items, planets->items};
    for (int i = 0; i < planets->count; i++) {
        centre += planets->items[i].at / planets->count;
        for (int k = 0; k < i; k++) {
            double distance = cabs(planets->items[i].at - planets->items[k].at);
            if (distance < nearest) {
                nearest = distance;
                pair[0] = &planets->items[i];
                pair[1] = &planets->items[k];
            }
        }
    }
    for (int i = 0; i < planets->count; i++) {
        farthest = fmax(farthest, cabs(planets->items[i].at - centre));
    }
    if (nearest < 1e-9 || farthest * NEAREST_GAP > nearest * WORLD_LIMIT * 1.5) {
        problems_error(problems, pair[0]->line,
                       "this planet is so near the one on line %d that the map cannot be scaled to "
                       "fit; move them apart",
                       pair[1]->line);
        return;
    }
    for (int i = 0; i < planets->count; i++) {
        planets->items[i].at = (planets->items[i].at - centre) * (NEAREST_GAP / nearest);
    }
}

static int twin_of(const Planets *planets, int index, Symmetry symmetry, double complex turn) {
    const Planet *planet = &planets->items[index];
    double complex at = planet->at * turn;
    double complex image = (symmetry == SYMMETRY_MIRROR ? -conj(at) : -at) * conj(turn);
    for (int i = 0; i < planets->count; i++) {
        const Planet *twin = &planets->items[i];
        if (fabs(creal(twin->at - image)) < SLACK && fabs(cimag(twin->at - image)) < SLACK &&
            twin->max_level == planet->max_level && twin->troops == planet->troops &&
            twin->owner == symmetry_owner(symmetry, 1, planet->owner)) {
            return i;
        }
    }
    return -1;
}

static bool holds(const Planets *planets, Symmetry symmetry, double complex turn) {
    for (int i = 0; i < planets->count; i++) {
        if (twin_of(planets, i, symmetry, turn) < 0) {
            return false;
        }
    }
    return true;
}

/* Either symmetry swaps the first home with a planet of the rival's, so the map is turned until
 * those two lie level, which stands an oblique mirror upright. */
static Symmetry find_symmetry(const Planets *planets, double complex *turn) {
    const Planet *home = home_of(planets, 1);
    for (Symmetry symmetry = SYMMETRY_ROTATE2; symmetry != SYMMETRY_NONE; symmetry--) {
        for (int i = 0; i < planets->count; i++) {
            double complex across = planets->items[i].at - home->at;
            if (planets->items[i].owner == 2 &&
                holds(planets, symmetry, conj(across) / cabs(across))) {
                *turn = conj(across) / cabs(across);
                return symmetry;
            }
        }
    }
    return SYMMETRY_NONE;
}

static void add_stars(Design *design, const Planets *planets) {
    double complex turn = 1;
    design->symmetry = find_symmetry(planets, &turn);
    for (int i = 0; i < planets->count; i++) {
        const Planet *planet = &planets->items[i];
        int twin = design->symmetry ? twin_of(planets, i, design->symmetry, turn) : -1;
        if (twin >= 0 && (planet->owner ? planet->owner == 2 : twin < i)) {
            continue;
        }
        int32_t x = (int32_t)lround(creal(planet->at * turn));
        int32_t y = (int32_t)lround(cimag(planet->at * turn));
        if (twin == i) {
            x = 0;
            y = design->symmetry == SYMMETRY_MIRROR ? y : 0;
        }
        DesignStar *star = design_add(design, planet->owner ? "home" : "planet", x, y);
        star->owner = planet->owner;
        star->level = planet->owner != 0;
        star->max_level = planet->max_level;
        star->troops = planet->troops;
        star->remarks.line = planet->line;
    }
}

Design import_planet_wars(const char *text, size_t size, const char *name, Problems *problems) {
    Design design = design_new();
    Planets *planets = memory_new(1, sizeof *planets);
    read_planets(text, size, planets, problems);
    if (!problems->errors && !(home_of(planets, 1) && home_of(planets, 2))) {
        problems_error(problems, 1, "player %d has no planet; give each of 1 and 2 a home",
                       home_of(planets, 1) ? 2 : 1);
    }
    if (!problems->errors) {
        centre_and_scale(planets, problems);
    }
    if (!problems->errors) {
        add_stars(&design, planets);
        design_set_text(&design.name, name);
        design_set_text(&design.about, "Imported from Planet Wars.");
        Layout layout = layout_make(&design, problems);
        layout_free(&layout);
    }
    free(planets);
    return design;
}
