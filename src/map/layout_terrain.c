/* The copies of each piece of terrain. */
#include <string.h>

#include "base/memory.h"
#include "map/layout.h"

static bool falls_on(Point a, Point b) {
    return point_distance_squared(a, b) <= MERGE_DISTANCE * UNIT * MERGE_DISTANCE * UNIT;
}

bool layout_ends_match(const Point *a, const Point *b) {
    return (falls_on(a[0], b[0]) && falls_on(a[1], b[1])) ||
           (falls_on(a[0], b[1]) && falls_on(a[1], b[0]));
}

bool layout_pieces_alike(const PlacedPiece *a, const PlacedPiece *b) {
    return a->kind == b->kind && memcmp(a->values + PIECE_RADIUS, b->values + PIECE_RADIUS,
                                        (PIECE_COPY - PIECE_RADIUS) * sizeof *a->values) == 0;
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

static void place_images(Layout *layout, const Design *design, int index) {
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
                place_images(layout, design, i);
            }
        }
    }
    layout->terrain = memory_new(1, sizeof(Terrain));
    *layout->terrain = terrain_of(layout, design->points);
}
