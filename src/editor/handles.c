#include "editor/handles.h"

#include "editor/edits.h"
#include "editor/piece_edits.h"
#include "editor/timeline.h"
#include "render/stars.h"

static const float GRASP = 9; /* points */

enum { NEW_WALL = 200 * UNIT, NEW_NOVA = 150 * UNIT, NEW_WORMHOLE = 500 * UNIT };

int handles_star_at(const EditorState *editor, Vec screen) {
    const Layout *layout = &editor->document.draft->layout;
    float nearest = float_max(star_ring_radius(&editor->camera), 10);
    int found = NO_STAR;
    for (int id = 0; id < layout->count; id++) {
        float distance = vec_distance(
            screen, camera_project(&editor->camera, timeline_place(editor, &layout->stars[id])));
        if (distance <= nearest) {
            nearest = distance;
            found = id;
        }
    }
    return found;
}

static bool is_under(const EditorState *editor, Point at, Vec screen, float units) {
    return vec_distance(camera_project(&editor->camera, at), screen) <=
           float_max(GRASP, units * editor->camera.zoom);
}

/* A centre may well lie on a star, so it is a handle only while its owner is selected alone. */
static Handle centre_at(const EditorState *editor, Vec screen) {
    const Draft *draft = editor->document.draft;
    int star = draft_first_selected(draft), piece = draft_first_piece(draft);
    if (draft_selection_size(draft) != 1) {
        return (Handle){PART_NONE, 0, 0};
    }
    if (star >= 0) {
        Orbit orbit = draft_grabbed(draft, star).orbit;
        bool held = orbit.beats && is_under(editor, orbit.centre, screen, 0);
        return (Handle){held ? PART_PIVOT : PART_NONE, star, draft->grips[star]};
    }
    PlacedPiece placed = draft_grabbed_piece(draft, piece);
    bool held = placed.kind == PIECE_NOVA && is_under(editor, placed.ends[0], screen, 0);
    return (Handle){held ? PART_PIECE : PART_NONE, piece, placed.image};
}

static Part part_of(const EditorState *editor, const PlacedPiece *placed, Vec screen) {
    const Point *ends = placed->ends;
    Point at = point_from_vec(camera_to_world(&editor->camera, screen));
    if (placed->kind == PIECE_NOVA) {
        Point arm = point_resized(point_minus(at, ends[0]), placed->values[PIECE_RADIUS] * UNIT);
        return is_under(editor, ends[0], screen, 0)                    ? PART_PIECE
               : is_under(editor, point_plus(ends[0], arm), screen, 0) ? PART_RIM
                                                                       : PART_NONE;
    }
    float girth = placed->kind == PIECE_WALL ? WALL_RADIUS : MOUTH_RADIUS;
    int end = point_distance_squared(at, ends[1]) <= point_distance_squared(at, ends[0]);
    if (is_under(editor, ends[end], screen, girth)) {
        return end ? PART_SECOND_END : PART_FIRST_END;
    }
    bool on_wall =
        placed->kind == PIECE_WALL &&
        is_under(editor, segment_nearest((Segment){ends[0], ends[1]}, at), screen, girth);
    return on_wall ? PART_PIECE : PART_NONE;
}

Handle handles_at(const EditorState *editor, Vec screen) {
    const Draft *draft = editor->document.draft;
    Handle found = centre_at(editor, screen);
    if (found.part != PART_NONE) {
        return found;
    }
    int star = handles_star_at(editor, screen), best = star == NO_STAR ? 0 : 2;
    if (star != NO_STAR) {
        found = (Handle){PART_STAR, draft->layout.origins[star].star,
                         draft->layout.origins[star].image};
    }
    for (int id = 0; id < draft->layout.piece_count; id++) {
        const PlacedPiece *placed = &draft->layout.pieces[id];
        Part part = part_of(editor, placed, screen);
        bool selected = draft->piece_grips[placed->piece] != UNSELECTED;
        /* Where handles overlap: the selection's, an end, a star or a wall, then a nova. */
        int rank = placed->kind == PIECE_NOVA ? 1 + 2 * (selected && part == PART_RIM)
                   : part == PART_PIECE       ? 2
                                              : 4 + selected;
        if (part != PART_NONE && rank > best) {
            best = rank;
            found = (Handle){part, placed->piece, placed->image};
        }
    }
    return found;
}

int *handles_grip(Draft *draft, Handle handle) {
    bool star = handle.part == PART_STAR || handle.part == PART_PIVOT;
    return &(star ? draft->grips : draft->piece_grips)[handle.index];
}

static void attract(Vec magnet, Vec at, Vec *best, float *nearest) {
    if (vec_distance(magnet, at) < *nearest) {
        *nearest = vec_distance(magnet, at);
        *best = magnet;
    }
}

/* An end clings to the ends of other walls and to the copies of its own other end, so that walls
 * join; failing those, to an axis. `held` is NULL for a piece that is not yet there. */
static Point snap_end(const EditorState *editor, Vec at, bool wall, const Handle *held) {
    const Draft *draft = editor->document.draft;
    Symmetry symmetry = draft->design.symmetry;
    Vec best = snap_place(editor->snap, SYMMETRY_NONE, at);
    float reach = (GRASP + 3) / editor->camera.zoom, nearest = reach;
    for (int i = 0; i < snap_axis_count(symmetry); i++) {
        Vec axis = snap_axis(symmetry, i);
        attract(vec_scale(axis, best.x * axis.x + best.y * axis.y), best, &best, &nearest);
    }
    nearest = reach;
    for (int id = 0; wall && id < draft->layout.piece_count; id++) {
        const PlacedPiece *placed = &draft->layout.pieces[id];
        for (int end = 0;
             end < 2 && placed->kind == PIECE_WALL && !(held && held->index == placed->piece);
             end++) {
            attract(vec_from_point(placed->ends[end]), at, &best, &nearest);
        }
    }
    for (int image = 1; held && image < symmetry_images(symmetry); image++) {
        Point other = draft_grabbed_piece(draft, held->index).ends[held->part == PART_FIRST_END];
        Point before = editor->held_other;
        if (point_within(other, before, SAME_PLACE)) {
            attract(vec_from_point(symmetry_point(symmetry, image, other)), at, &best, &nearest);
        }
    }
    return point_from_vec(best);
}

Point handles_landing(const EditorState *editor, Vec screen) {
    Vec at = camera_to_world(&editor->camera, screen);
    if (editor->tool == TOOL_STAR || editor->tool == TOOL_NOVA) {
        return point_from_vec(
            snap_place(editor->snap, editor->document.draft->design.symmetry, at));
    }
    return snap_end(editor, at, editor->tool != TOOL_WORMHOLE, NULL);
}

Handle handles_place(EditorState *editor, Vec screen) {
    Draft *draft = editor->document.draft;
    Tool tool = editor->tool;
    PieceKind kind = tool == TOOL_NOVA       ? PIECE_NOVA
                     : tool == TOOL_WORMHOLE ? PIECE_WORMHOLE
                                             : PIECE_WALL;
    Point from = handles_landing(editor, screen);
    Point way = kind == PIECE_WORMHOLE
                    ? point_resized(point_scaled(from, -1, 1), NEW_WORMHOLE)
                    : point_resized(point_left(from), kind == PIECE_WALL ? NEW_WALL : NEW_NOVA);
    if (!edit_place_piece(draft, kind, tool == TOOL_GATE, from, point_plus(from, way))) {
        return (Handle){PART_NONE, 0, 0};
    }
    return (Handle){kind == PIECE_NOVA ? PART_RIM : PART_SECOND_END, draft->design.piece_count - 1,
                    0};
}

void handles_begin_drag(EditorState *editor) {
    const Draft *draft = editor->document.draft;
    Handle *held = &editor->held;
    if (draft_selection_size(draft) > 1) {
        held->part = held->part == PART_STAR ? PART_STAR : PART_PIECE;
    }
    if (held->part == PART_STAR || held->part == PART_PIVOT) {
        editor->held_at = draft_grabbed(draft, held->index).at;
    } else {
        PlacedPiece placed = draft_grabbed_piece(draft, held->index);
        editor->held_at = placed.ends[held->part == PART_SECOND_END];
        editor->held_other = placed.ends[held->part != PART_SECOND_END];
    }
}

/* The star in the hand snaps where it is shown, and the rest keep their distance from its start. */
static Point star_step(const EditorState *editor, Vec way) {
    const Draft *draft = editor->document.draft;
    int index = editor->held.index;
    Orbit orbit = draft_selection_size(draft) == 1 ? draft_grabbed(draft, index).orbit : (Orbit){0};
    int32_t tick = timeline_tick(editor);
    Symmetry symmetry = draft->design.stars[index].copy ? draft->design.symmetry : SYMMETRY_NONE;
    Vec shown = vec_add(vec_from_point(orbit_place(orbit, editor->held_at, tick)), way);
    Point to = point_from_vec(snap_place(editor->snap, symmetry, shown));
    return point_minus(orbit_place(orbit, to, -tick), editor->held_at);
}

/* Its first end snaps to the grid, and its middle to the centre or an axis. */
static Point piece_step(const EditorState *editor, Vec way) {
    const Draft *draft = editor->document.draft;
    bool copied = draft->design.pieces[editor->held.index].values[PIECE_COPY];
    Vec first = vec_from_point(editor->held_at);
    Vec middle = vec_mix(first, vec_from_point(editor->held_other), 0.5f);
    Vec step = vec_sub(snap_place(editor->snap, SYMMETRY_NONE, vec_add(first, way)), first);
    Vec to = snap_place((Snap){0}, copied ? draft->design.symmetry : SYMMETRY_NONE,
                        vec_add(middle, step));
    return point_minus(point_from_vec(to), point_from_vec(middle));
}

void handles_drag(EditorState *editor) {
    Draft *draft = editor->document.draft;
    Handle held = editor->held;
    Vec at = camera_to_world(&editor->camera, editor->pointer);
    Vec way = vec_sub(at, camera_to_world(&editor->camera, editor->pressed));
    if (held.part == PART_STAR || held.part == PART_PIECE) {
        edit_drag(draft, (held.part == PART_STAR ? star_step : piece_step)(editor, way));
    } else if (held.part == PART_PIVOT) {
        int star = handles_star_at(editor, editor->pointer);
        bool still = star != NO_STAR && !draft->layout.stars[star].orbit.beats;
        edit_set_pivot(draft, still ? draft->layout.stars[star].at
                                    : point_from_vec(snap_place(editor->snap, SYMMETRY_NONE, at)));
    } else if (held.part == PART_RIM) {
        float step = editor->snap.grid ? SNAP_GRID : 5;
        float steps = roundf(vec_distance(at, vec_from_point(editor->held_at)) / step);
        edit_set_piece_value(draft, PIECE_RADIUS, (int32_t)(step * float_max(steps, 1)));
    } else {
        bool wall = draft->design.pieces[held.index].kind == PIECE_WALL;
        edit_set_end(draft, held.index, held.part == PART_SECOND_END,
                     snap_end(editor, at, wall, &held));
    }
}
