#include "map/layout_place.h"

#include <string.h>

#include "base/memory.h"

static bool falls_on(Point a, Point b) {
    return point_distance_squared(a, b) <= MERGE_DISTANCE * UNIT * MERGE_DISTANCE * UNIT;
}

StarSetup layout_image(Symmetry symmetry, const DesignStar *star, int image) {
    Orbit orbit = {0};
    if (star->orbit) {
        Point centre = {star->orbit_x * UNIT, star->orbit_y * UNIT};
        orbit = (Orbit){symmetry_reflects(symmetry, image) ? -star->orbit : star->orbit,
                        symmetry_point(symmetry, image, centre)};
    }
    return (StarSetup){symmetry_point(symmetry, image, (Point){star->x * UNIT, star->y * UNIT}),
                       symmetry_owner(symmetry, image, star->owner),
                       star->level,
                       star->max_level,
                       star->troops,
                       orbit,
                       star->crown};
}

/* False if two of them fall together with different owners. */
static bool place_star_images(Layout *layout, const Design *design, int index, Problems *problems) {
    const DesignStar *star = &design->stars[index];
    int first = layout->count;
    bool torn = false, parted = false, outside = false;
    for (int image = 0; image < (star->copy ? symmetry_images(design->symmetry) : 1); image++) {
        StarSetup setup = layout_image(design->symmetry, star, image);
        int same = first;
        while (same < layout->count && !falls_on(setup.at, layout->stars[same].at)) {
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
        problems_error(problems, remarks_line(&star->remarks, STAR_OWNER),
                       "star `%.*s` is its own copy, so two factions would own it; move it off the "
                       "centre or axis, leave it empty, or set it free (copy = no)",
                       QUOTE(star->name))
            ->star = index;
    }
    if (problems && parted && !torn) {
        problems_error(
            problems, remarks_line(&star->remarks, STAR_ORBIT),
            "star `%.*s` is its own copy, so it would orbit two ways at once; move it off "
            "the centre or axis, or set it free (copy = no)",
            QUOTE(star->name))
            ->star = index;
    }
    if (problems && outside && star->orbit) {
        problems_error(problems, remarks_line(&star->remarks, STAR_ORBIT),
                       "the orbit of star `%.*s`, or of a copy, goes beyond %d in x or y; make it "
                       "smaller or move it nearer the centre",
                       QUOTE(star->name), WORLD_LIMIT)
            ->star = index;
    } else if (problems && outside) {
        problems_error(problems, star->remarks.line,
                       "a copy of star `%.*s` lies beyond %d in x or y; move it nearer the centre",
                       QUOTE(star->name), WORLD_LIMIT)
            ->star = index;
    }
    return !torn;
}

bool layout_place_stars(Layout *layout, const Design *design, Problems *problems) {
    size_t most = (size_t)design->count * MAX_IMAGES + 1;
    layout->stars = memory_new(most, sizeof(StarSetup));
    layout->origins = memory_new(most, sizeof(Origin));
    bool whole = true;
    for (int i = 0; i < design->count; i++) {
        whole &= !design->stars[i].unreadable && place_star_images(layout, design, i, problems);
    }
    return whole;
}

bool layout_ends_match(const Point *a, const Point *b) {
    return (falls_on(a[0], b[0]) && falls_on(a[1], b[1])) ||
           (falls_on(a[0], b[1]) && falls_on(a[1], b[0]));
}

PlacedPiece layout_piece_image(const Design *design, int index, int image) {
    const DesignPiece *piece = &design->pieces[index];
    PlacedPiece placed = {.kind = piece->kind, .piece = index, .image = image};
    memcpy(placed.values, piece->values, sizeof placed.values);
    for (int end = 0; end < 2; end++) {
        const int32_t *place =
            &piece->values[end && piece->kind != PIECE_NOVA ? PIECE_X2 : PIECE_X1];
        placed.ends[end] =
            symmetry_point(design->symmetry, image, (Point){place[0] * UNIT, place[1] * UNIT});
    }
    return placed;
}

int32_t layout_gap_to_piece(Track track, const PlacedPiece *placed) {
    const Point *ends = placed->ends;
    if (placed->kind == PIECE_NOVA) {
        return INT32_MAX;
    }
    if (placed->kind == PIECE_WALL) {
        return track_gap_to_line(track, (Segment){ends[0], ends[1]});
    }
    return min_i32(track_gap_to_line(track, (Segment){ends[0], ends[0]}),
                   track_gap_to_line(track, (Segment){ends[1], ends[1]}));
}

static void place_piece_images(Layout *layout, const Design *design, int index) {
    int first = layout->piece_count;
    int images = design->pieces[index].values[PIECE_COPY] ? symmetry_images(design->symmetry) : 1;
    for (int image = 0; image < images; image++) {
        PlacedPiece placed = layout_piece_image(design, index, image);
        int same = first;
        while (same < layout->piece_count &&
               !layout_ends_match(placed.ends, layout->pieces[same].ends)) {
            same++;
        }
        if (same == layout->piece_count) {
            layout->pieces[layout->piece_count++] = placed;
        }
    }
}

/* What is past a limit is left out. */
static Terrain terrain_of(const Layout *layout, int32_t points) {
    size_t room = (size_t)layout->piece_count + 1;
    Wall *walls = memory_new(room, sizeof *walls);
    Wormhole *wormholes = memory_new(room, sizeof *wormholes);
    Nova *novas = memory_new(room, sizeof *novas);
    Terrain terrain = {walls, wormholes, novas, .points = points};
    for (int i = 0; i < layout->piece_count; i++) {
        const PlacedPiece *placed = &layout->pieces[i];
        const int32_t *values = placed->values;
        Point from = placed->ends[0], to = placed->ends[1];
        if (placed->kind == PIECE_WALL && terrain.wall_count < MAX_WALLS) {
            walls[terrain.wall_count++] = (Wall){{from, to},
                                                 values[PIECE_OPEN],
                                                 values[PIECE_SHUT],
                                                 values[PIECE_OPEN] ? values[PIECE_SHIFT] : 0};
        } else if (placed->kind == PIECE_WORMHOLE && terrain.wormhole_count < MAX_WORMHOLES) {
            wormholes[terrain.wormhole_count++] = (Wormhole){{from, to}};
        } else if (placed->kind == PIECE_NOVA && terrain.nova_count < MAX_NOVAS) {
            novas[terrain.nova_count++] = (Nova){from,
                                                 values[PIECE_RADIUS] * UNIT,
                                                 values[PIECE_EVERY],
                                                 values[PIECE_SHIFT],
                                                 values[PIECE_KILLS],
                                                 values[PIECE_EMPTIES]};
        }
    }
    return terrain;
}

void layout_place_terrain(Layout *layout, const Design *design) {
    layout->pieces = memory_new((size_t)design->piece_count * MAX_IMAGES + 1, sizeof(PlacedPiece));
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        for (int i = 0; i < design->piece_count; i++) {
            if (design->pieces[i].kind == kind && !design->pieces[i].unreadable) {
                place_piece_images(layout, design, i);
            }
        }
    }
    layout->terrain = memory_new(1, sizeof(Terrain));
    *layout->terrain = terrain_of(layout, design->points);
}
