#include "map/terrain_check.h"

#include <stdlib.h>

#include "base/memory.h"
#include "map/gate_check.h"
#include "sim/terrain/pilot.h"

typedef struct TerrainCheck {
    Layout *layout;
    const Design *design;
    Problems *problems;
} TerrainCheck;

static void check_orbit(TerrainCheck check, int index) {
    const DesignStar *star = &check.design->stars[index];
    StarSetup setup = layout_image(check.design->symmetry, star, 0);
    Track track = track_of(&setup);
    int line = remarks_line(&star->remarks, STAR_ORBIT), fastest = track_fastest(track.radius);
    if (!track.beats && (star->orbit_x || star->orbit_y)) {
        problems_warn(
            check.problems,
            remarks_line(&star->remarks, star->orbit_x ? STAR_ORBIT_X : STAR_ORBIT_Y),
            "star `%.*s` has a centre to circle but no orbit; add a line such as `orbit = 480`",
            QUOTE(star->name))
            ->star = index;
    } else if (track.beats && track.radius == 0) {
        problems_warn(
            check.problems, line,
            "star `%.*s` stands at the centre of its orbit, and so never moves; move one of them",
            QUOTE(star->name))
            ->star = index;
    } else if (abs(track.beats) < fastest) {
        problems_error(check.problems, line,
                       "star `%.*s` would move more than %d units a beat; slow its orbit to %d "
                       "beats or more, or make the circle smaller",
                       QUOTE(star->name), ORBIT_SPEED_LIMIT, fastest)
            ->star = index;
    }
}

static void check_crowns(TerrainCheck check) {
    const Design *design = check.design;
    int first = 0;
    while (first < design->count && !design->stars[first].crown) {
        first++;
    }
    if (first < design->count && !design->points) {
        problems_error(check.problems, remarks_line(&design->stars[first].remarks, STAR_CROWN),
                       "star `%.*s` is a crown, but the map has no points to win; add a line such "
                       "as `points = 240` to [map]",
                       QUOTE(design->stars[first].name))
            ->star = first;
    } else if (first == design->count && design->points) {
        problems_error(check.problems, design->remarks.lines[MAP_POINTS],
                       "the map has points, but no crown to give them; add `crown = yes` to a "
                       "star, or remove points");
    }
}

static bool is_outside(Point at) {
    return abs(at.x) > WORLD_LIMIT * UNIT || abs(at.y) > WORLD_LIMIT * UNIT;
}

/* Whether they are few enough, and all within the world. */
static bool check_limits(TerrainCheck check) {
    int counts[PIECE_KINDS] = {0}, told = -1;
    bool good = true;
    for (int i = 0; i < check.layout->piece_count; i++) {
        const PlacedPiece *placed = &check.layout->pieces[i];
        const DesignPiece *piece = &check.design->pieces[placed->piece];
        const PieceRules *rules = &piece_rules[placed->kind];
        if (counts[placed->kind]++ == rules->most) {
            problems_error(check.problems, piece->remarks.line,
                           "with copies the map has more than %d %ss; remove some", rules->most,
                           rules->word)
                ->piece = placed->piece + 1;
            good = false;
        }
        if (told != placed->piece && (is_outside(placed->ends[0]) || is_outside(placed->ends[1]))) {
            problems_error(
                check.problems, piece->remarks.line,
                "a copy of %s `%.*s` lies beyond %d in x or y; move it nearer the centre",
                rules->word, QUOTE(piece->name), WORLD_LIMIT)
                ->piece = placed->piece + 1;
            told = placed->piece;
            good = false;
        }
    }
    return good;
}

static bool check_clearance(TerrainCheck check) {
    const Layout *layout = check.layout;
    int *told = memory_new((size_t)check.design->piece_count + 1, sizeof *told);
    int errors = check.problems->errors;
    for (int id = 0; id < layout->count; id++) {
        Track track = track_of(&layout->stars[id]);
        Origin origin = layout->origins[id];
        for (int i = 0; i < layout->piece_count; i++) {
            const PlacedPiece *placed = &layout->pieces[i];
            int32_t gap = layout_gap_to_piece(track, placed);
            if (!gap_is_under(gap, STAR_CLEARANCE) || told[placed->piece] == origin.star + 1) {
                continue;
            }
            told[placed->piece] = origin.star + 1;
            const DesignPiece *piece = &check.design->pieces[placed->piece];
            Problem *problem = problems_error(
                check.problems, piece->remarks.line,
                "star `%.*s` %s %d units from %s%s `%.*s`, and needs %d; move them apart",
                QUOTE(check.design->stars[origin.star].name), track.beats ? "passes" : "is",
                min_i32(gap / UNIT, STAR_CLEARANCE - 1),
                origin.image || placed->image ? "a copy of " : "", piece_rules[piece->kind].word,
                QUOTE(piece->name), STAR_CLEARANCE);
            problem->star = origin.star;
            problem->piece = placed->piece + 1;
        }
    }
    free(told);
    return errors == check.problems->errors;
}

/* The part of the map that most stars are in is taken to be right, if two tries find it. */
static void check_reach(TerrainCheck check) {
    const Layout *layout = check.layout;
    int lost = 0, first_lost = 0;
    for (int id = layout->count - 1; id > 0; id--) {
        if (!routes_connect(layout->routes, layout->stars[id].at, layout->stars[0].at)) {
            first_lost = id;
            lost++;
        }
    }
    int mainland = 2 * lost > layout->count ? first_lost : 0;
    for (int id = 0, told = -1; lost > 0 && id < layout->count; id++) {
        int index = layout->origins[id].star, other = layout->origins[mainland].star;
        if (index != told &&
            !routes_connect(layout->routes, layout->stars[id].at, layout->stars[mainland].at)) {
            const DesignStar *star = &check.design->stars[index];
            problems_error(check.problems, star->remarks.line,
                           "star `%.*s` cannot be reached from %s`%.*s`; leave a gap in the walls, "
                           "or add a gate or a wormhole",
                           QUOTE(star->name), index == other ? "a copy of " : "",
                           QUOTE(check.design->stars[other].name))
                ->star = index;
            told = index;
        }
    }
}

/* Why a piece does less than its author meant, or NULL. */
static const char *idleness(const Layout *layout, const PlacedPiece *placed) {
    const int32_t *values = placed->values;
    if (placed->kind == PIECE_WALL && values[PIECE_SHIFT] && !values[PIECE_OPEN]) {
        return "has a shift but is no gate; add open and shut, or remove it";
    }
    if (placed->kind == PIECE_NOVA && !values[PIECE_KILLS] && !values[PIECE_EMPTIES]) {
        return "kills nothing; raise kills";
    }
    if (placed->kind != PIECE_WORMHOLE) {
        return NULL;
    }
    if (point_within(placed->ends[0], placed->ends[1], 2 * MOUTH_RADIUS * UNIT)) {
        return "has mouths that touch; move them apart";
    }
    const Barriers *barriers = routes_barriers(layout->routes);
    return barriers_holding(barriers, placed->ends[0], GATES_OPEN) ||
                   barriers_holding(barriers, placed->ends[1], GATES_OPEN)
               ? "has a mouth inside a wall, so no troop can use it; move the mouth out"
               : NULL;
}

static void check_idleness(TerrainCheck check) {
    for (int i = 0, told = -1; i < check.layout->piece_count; i++) {
        const PlacedPiece *placed = &check.layout->pieces[i];
        const DesignPiece *piece = &check.design->pieces[placed->piece];
        const char *why = told == placed->piece ? NULL : idleness(check.layout, placed);
        if (why) {
            problems_warn(check.problems, piece->remarks.line, "%s `%.*s` %s",
                          piece_rules[piece->kind].word, QUOTE(piece->name), why)
                ->piece = placed->piece + 1;
            told = placed->piece;
        }
    }
}

void terrain_check(Layout *layout, const Design *design, bool whole, Problems *problems) {
    TerrainCheck check = {layout, design, problems};
    for (int i = 0; i < design->count; i++) {
        if (!design->stars[i].unreadable) {
            check_orbit(check, i);
        }
    }
    for (int i = 0; i < design->piece_count; i++) {
        whole &= !design->pieces[i].unreadable;
    }
    if (whole) {
        check_crowns(check);
    }
    if (!check_limits(check) || layout->count == 0 || layout->count > MAX_STARS) {
        return;
    }
    layout->routes = routes_create(layout->terrain, layout->stars[0].at);
    if (!layout->routes) {
        memory_exhausted();
    }
    if (check_clearance(check) && whole && layout->terrain->wall_count > 0) {
        check_reach(check);
    }
    check_idleness(check);
    const Barriers *barriers = routes_barriers(layout->routes);
    if (barriers->count > barriers->screen_count && whole && problems->errors == 0) {
        layout->pilot = pilot_create(routes_share(layout->routes));
        if (!layout->pilot) {
            memory_exhausted();
        }
        gate_check(layout, design, problems);
    }
}
