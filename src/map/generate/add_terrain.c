/* Each kind is proposed at random where it would matter, and kept only if the map's own checks find
 * nothing to say. */
#include "map/generate/add_terrain.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/layout.h"
#include "map/track.h"

enum {
    TRIES = 60,
    ELBOW_ROOM = 130 * UNIT, /* between pieces, so that a swarm flows through */
    LONGEST_WALL = 300,
    WINNING_POINTS = 600,
};

/* Changes a design, given how it was laid out before. False if it found no place. */
typedef bool PieceMaker(Design *design, const Layout *layout, Random *random);

static bool is_prize(const DesignStar *star) {
    return strncmp(star->name, "front", 5) == 0 || strcmp(star->name, "hub") == 0;
}

static Point place_of(const DesignStar *star) {
    return (Point){star->x * UNIT, star->y * UNIT};
}

static DesignStar *any_star(Design *design, Random *random) {
    return &design->stars[random_below(random, design->count)];
}

static int32_t distance_to_a_home(const Layout *layout, Point at) {
    int32_t least = INT32_MAX;
    for (int id = 0; id < layout->count; id++) {
        if (layout->stars[id].owner) {
            least = min_i32(least, point_distance(at, layout->stars[id].at));
        }
    }
    return least;
}

static DesignPiece *add(Design *design, PieceKind kind, const char *name, Point from, Point to) {
    DesignPiece *piece = design_add_piece(design, kind, name);
    const int32_t places[] = {from.x / UNIT, from.y / UNIT, to.x / UNIT, to.y / UNIT};
    memcpy(piece->values, places, sizeof places);
    return piece;
}

/* All the stars within some ring turn as one. */
static bool make_orbit(Design *design, const Layout *layout, Random *random) {
    int32_t radius = point_length(place_of(any_star(design, random))) + 70 * UNIT;
    int32_t beats = track_easy_pace(radius);
    beats *= random_below(random, 2) ? 1 : -1;
    int turning = 0;
    for (int i = 0; i < design->count; i++) {
        DesignStar *star = &design->stars[i];
        if ((star->x || star->y) && point_length(place_of(star)) < radius) {
            star->orbit = beats;
            turning++;
        }
    }
    return turning > 0 && radius < distance_to_a_home(layout, (Point){0, 0});
}

/* Square across the way between two neighbours, but not in the way of a home's first stars. */
static bool make_barrier(Design *design, const Layout *layout, Random *random, bool gate) {
    Point from = place_of(any_star(design, random)), to = from;
    for (int id = 0, seen = 0; id < layout->count; id++) {
        int32_t apart = point_distance(from, layout->stars[id].at) / UNIT;
        if (apart > 2 * STAR_CLEARANCE && apart < 480 && random_below(random, ++seen) == 0) {
            to = layout->stars[id].at;
        }
    }
    Point middle = point_scaled(point_plus(from, to), 1, 2);
    Point arm = point_resized(point_left(point_minus(to, from)),
                              random_between(random, 180, LONGEST_WALL) * UNIT / 2);
    DesignPiece *wall = add(design, PIECE_WALL, gate ? "gate" : "wall", point_minus(middle, arm),
                            point_plus(middle, arm));
    if (gate) {
        wall->values[PIECE_OPEN] = wall->values[PIECE_SHUT] = PHRASE_BEATS;
        wall->values[PIECE_SHIFT] = PHRASE_BEATS * (design_count_pieces(design, PIECE_WALL) % 2);
    }
    return distance_to_a_home(layout, middle) > 250 * UNIT;
}

static bool make_wall(Design *design, const Layout *layout, Random *random) {
    return make_barrier(design, layout, random, false);
}

static bool make_gate(Design *design, const Layout *layout, Random *random) {
    return make_barrier(design, layout, random, true);
}

static Point beside_a_star(const Layout *layout, Random *random) {
    Point way = {random_between(random, -UNIT, UNIT), 0};
    way.y = random_between(random, -UNIT, UNIT);
    return point_plus(layout->stars[random_below(random, layout->count)].at,
                      point_resized(way, 150 * UNIT));
}

/* Far enough to save a long flight, and at no home's door. */
static bool make_wormhole(Design *design, const Layout *layout, Random *random) {
    Point from = beside_a_star(layout, random), to = beside_a_star(layout, random);
    add(design, PIECE_WORMHOLE, "shortcut", from, to);
    return point_distance(from, to) > distance_to_a_home(layout, (Point){0, 0}) * 3 / 2 &&
           min_i32(distance_to_a_home(layout, from), distance_to_a_home(layout, to)) > 250 * UNIT;
}

static bool make_nova(Design *design, const Layout *layout, Random *random) {
    const DesignStar *star = any_star(design, random);
    DesignPiece *nova = add(design, PIECE_NOVA, "nova", place_of(star), (Point){0, 0});
    int32_t radius = nova->values[PIECE_RADIUS] = 10 * random_between(random, 13, 17);
    return is_prize(star) && distance_to_a_home(layout, place_of(star)) > (radius + 150) * UNIT;
}

static bool make_crown(Design *design, const Layout *layout, Random *random) {
    (void)layout;
    DesignStar *star = any_star(design, random);
    star->crown = true;
    design->points = WINNING_POINTS;
    return is_prize(star);
}

static bool nears(Segment line, Point at, int32_t reach) {
    return point_within(at, segment_nearest(line, at), reach);
}

static bool jostles(const PlacedPiece *a, const PlacedPiece *b) {
    if (a->kind == PIECE_NOVA || b->kind == PIECE_NOVA) {
        return a->kind == b->kind &&
               point_within(a->ends[0], b->ends[0], 2 * a->values[PIECE_RADIUS] * UNIT);
    }
    Segment line = {a->ends[0], a->ends[1]};
    bool near = a->kind == PIECE_WALL && b->kind == PIECE_WALL &&
                segments_meet(line, (Segment){b->ends[0], b->ends[1]});
    for (int i = 0; i < 4; i++) {
        Segment part = a->kind == PIECE_WALL ? line : (Segment){a->ends[i / 2], a->ends[i / 2]};
        near |= nears(part, b->ends[i % 2], ELBOW_ROOM);
    }
    return near;
}

static bool is_sound(const Design *design) {
    Problems problems = {0};
    Layout layout = layout_make(design, &problems);
    bool sound = problems.count == 0;
    for (int a = 0; sound && a < layout.piece_count; a++) {
        for (int b = 0; b < layout.piece_count; b++) {
            sound &= a == b || !jostles(&layout.pieces[a], &layout.pieces[b]);
        }
    }
    layout_free(&layout);
    problems_free(&problems);
    return sound;
}

/* False if not one of `count` could be added. */
static bool add_some(Design *design, Random *random, PieceMaker *make, int count) {
    Layout layout = layout_make(design, NULL);
    int added = 0;
    for (int try = 0; try < TRIES && added < count; try++) {
        Design trial = design_copy(design);
        if (make(&trial, &layout, random) && is_sound(&trial)) {
            Design old = *design;
            *design = trial;
            trial = old;
            added++;
        }
        design_free(&trial);
    }
    layout_free(&layout);
    return added > 0;
}

void generate_terrain(Design *design, Random *random) {
    static const struct {
        PieceMaker *make;
        const char *noun;
        bool several;
    } kinds[] = {{make_orbit, "orbits", false}, {make_wall, "walls", true},
                 {make_gate, "gates", true},    {make_wormhole, "wormholes", false},
                 {make_nova, "novas", false},   {make_crown, "crowns", false}};
    int order[COUNT_OF(kinds)] = {0};
    for (int i = 1; i < COUNT_OF(kinds); i++) {
        int other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    int wanted = design->count > 12 ? 3 : 2, count = 0;
    const char *nouns[3] = {0};
    for (int i = 0; i < COUNT_OF(kinds) && count < wanted; i++) {
        int several = kinds[order[i]].several ? min_i32(2 + design->count / 12, 8) : 1;
        if (add_some(design, random, kinds[order[i]].make, several)) {
            nouns[count++] = kinds[order[i]].noun;
        }
    }
    char *list = text_list(nouns, count, "and");
    char *about = text_format("%s It has %s.", design->about, list);
    design_set_text(&design->about, about);
    free(about);
    free(list);
}
