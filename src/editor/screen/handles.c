#include "editor/screen/handles.h"

#include "editor/model/edits.h"
#include "editor/model/moves.h"
#include "editor/model/value_edits.h"
#include "editor/screen/timeline.h"
#include "render/stars.h"

static const float GRASP = 9; /* points */

enum { NEW_WALL = 200 * UNIT, NEW_NOVA = 150 * UNIT, NEW_WORMHOLE = 500 * UNIT };

const Thing *handles_star_at(const EditorState *editor, Vec at) {
    const Draft *draft = editor->document.draft;
    const Camera *camera = &editor->view.camera;
    float nearest =
        float_max(star_ring_radius(camera), float_max(editor->finger_reach, 10)) / camera->zoom;
    const Thing *found = NULL;
    for (const Thing *thing = draft->placed; thing < draft->placed + draft->layout.count; thing++) {
        float distance = vec_distance(at, vec_from_point(timeline_place(editor, &thing->star)));
        if (distance <= nearest) {
            nearest = distance;
            found = thing;
        }
    }
    return found;
}

static bool is_under(const EditorState *editor, Point point, Vec at, float girth) {
    return vec_distance(vec_from_point(point), at) <=
           float_max(float_max(GRASP, editor->finger_reach) / editor->view.camera.zoom, girth);
}

static Part part_of_piece(const EditorState *editor, const Thing *piece, Vec at) {
    const Point *ends = piece->ends;
    Point point = point_from_vec(at);
    if (piece->kind == PIECE_NOVA) {
        Point arm = point_resized(point_minus(point, ends[0]), piece->values[PIECE_RADIUS] * UNIT);
        return is_under(editor, ends[0], at, 0)                    ? PART_WHOLE
               : is_under(editor, point_plus(ends[0], arm), at, 0) ? PART_RIM
                                                                   : PART_NONE;
    }
    float girth = piece->kind == PIECE_WALL ? WALL_RADIUS : MOUTH_RADIUS;
    int end = point_distance_squared(point, ends[1]) <= point_distance_squared(point, ends[0]);
    if (is_under(editor, ends[end], at, girth)) {
        return end ? PART_SECOND_END : PART_FIRST_END;
    }
    Point beside = segment_nearest((Segment){ends[0], ends[1]}, point);
    return piece->kind == PIECE_WALL && is_under(editor, beside, at, girth) ? PART_WHOLE
                                                                            : PART_NONE;
}

/* A centre may well lie on a star, so it goes first only while its owner is selected alone. */
static Handle centre_at(const EditorState *editor, Vec at) {
    Thing held = draft_first_held(editor->document.draft);
    bool alone = draft_selection_size(editor->document.draft) == 1, nova = held.kind == PIECE_NOVA;
    if (alone && (nova || held.star.orbit.beats) &&
        is_under(editor, nova ? held.ends[0] : held.star.orbit.centre, at, 0)) {
        return (Handle){nova ? PART_WHOLE : PART_PIVOT, held.index, held.image};
    }
    return (Handle){0};
}

Handle handles_at(const EditorState *editor, Vec at) {
    const Draft *draft = editor->document.draft;
    Handle found = centre_at(editor, at);
    if (found.part != PART_NONE) {
        return found;
    }
    const Thing *star = handles_star_at(editor, at);
    int best = star ? 2 : 0;
    found = star ? (Handle){PART_WHOLE, star->index, star->image} : found;
    for (int id = draft->layout.count; id < draft->placed_count; id++) {
        const Thing *piece = &draft->placed[id];
        Part part = part_of_piece(editor, piece, at);
        bool selected = draft->grips.image[piece->index] != UNSELECTED;
        /* Where handles overlap: the selection's, an end, a star or a wall, then a nova. */
        int rank = piece->kind == PIECE_NOVA ? 1 + 2 * (selected && part == PART_RIM)
                   : part == PART_WHOLE      ? 2
                                             : 4 + selected;
        if (part != PART_NONE && rank > best) {
            best = rank;
            found = (Handle){part, piece->index, piece->image};
        }
    }
    return found;
}

static void attract(Vec magnet, Vec at, Vec *best, float *nearest) {
    if (vec_distance(magnet, at) < *nearest) {
        *nearest = vec_distance(magnet, at);
        *best = magnet;
    }
}

/* An end clings to the ends of other walls and to the copies of its own other end, so that walls
 * join; failing those, to an axis. `held` is NULL for a piece that is not yet there. */
static Point snap_end(const EditorState *editor, Vec at, bool wall, const Thing *held) {
    const Draft *draft = editor->document.draft;
    Symmetry symmetry = draft->design.symmetry;
    Vec best = snap_place(editor->snap, SYMMETRY_NONE, at);
    float reach = (GRASP + 3) / editor->view.camera.zoom, nearest = reach;
    for (int i = 0; i < snap_axis_count(symmetry); i++) {
        Vec axis = snap_axis(symmetry, i);
        attract(vec_scale(axis, best.x * axis.x + best.y * axis.y), best, &best, &nearest);
    }
    nearest = reach;
    for (int id = 0; wall && id < draft->placed_count; id++) {
        const Thing *other = &draft->placed[id];
        if (other->kind == PIECE_WALL && !(held && held->index == other->index)) {
            attract(vec_from_point(other->ends[0]), at, &best, &nearest);
            attract(vec_from_point(other->ends[1]), at, &best, &nearest);
        }
    }
    int other = editor->press.handle.part == PART_FIRST_END;
    bool still = held && point_within(held->ends[other], editor->press.ends[other], SAME_PLACE);
    for (int image = 1; still && image < symmetry_images(symmetry); image++) {
        attract(vec_from_point(symmetry_point(symmetry, image, held->ends[other])), at, &best,
                &nearest);
    }
    return point_from_vec(best);
}

Point handles_landing(const EditorState *editor, Vec at) {
    if (editor->tool == TOOL_STAR || editor->tool == TOOL_NOVA) {
        return point_from_vec(
            snap_place(editor->snap, editor->document.draft->design.symmetry, at));
    }
    return snap_end(editor, at, editor->tool != TOOL_WORMHOLE, NULL);
}

Handle handles_place(EditorState *editor, Vec at) {
    Draft *draft = editor->document.draft;
    Tool tool = editor->tool;
    PieceKind kind = tool == TOOL_NOVA       ? PIECE_NOVA
                     : tool == TOOL_WORMHOLE ? PIECE_WORMHOLE
                                             : PIECE_WALL;
    Point from = handles_landing(editor, at);
    Point way = kind == PIECE_WORMHOLE
                    ? point_resized(point_scaled(from, -1, 1), NEW_WORMHOLE)
                    : point_resized(point_left(from), kind == PIECE_WALL ? NEW_WALL : NEW_NOVA);
    if (!edit_place_piece(draft, kind, tool == TOOL_GATE, from, point_plus(from, way))) {
        return (Handle){0};
    }
    return (Handle){kind == PIECE_NOVA ? PART_RIM : PART_SECOND_END, draft_first_held(draft).index,
                    0};
}

/* The star in the hand snaps where it is shown, and the rest keep their distance from its start. */
static Point star_step(const EditorState *editor, Orbit orbit, Symmetry symmetry, Vec way) {
    int32_t tick = timeline_tick(editor);
    Point from = editor->press.ends[0];
    Vec shown = vec_add(vec_from_point(orbit_place(orbit, from, tick)), way);
    Point to = point_from_vec(snap_place(editor->snap, symmetry, shown));
    return point_minus(orbit_place(orbit, to, -tick), from);
}

/* Its first end snaps to the grid, and its middle to the centre or an axis. */
static Point piece_step(const EditorState *editor, Symmetry symmetry, Vec way) {
    Vec first = vec_from_point(editor->press.ends[0]);
    Vec middle = vec_mix(first, vec_from_point(editor->press.ends[1]), 0.5f);
    Vec step = vec_sub(snap_place(editor->snap, SYMMETRY_NONE, vec_add(first, way)), first);
    Vec to = snap_place((Snap){0}, symmetry, vec_add(middle, step));
    return point_minus(point_from_vec(to), point_from_vec(middle));
}

void handles_drag(EditorState *editor, Vec at) {
    Draft *draft = editor->document.draft;
    Part part = editor->press.handle.part;
    Thing held = draft_held(draft, editor->press.handle.index);
    bool group = draft_selection_size(draft) > 1;
    if (group || part == PART_WHOLE) {
        Symmetry symmetry = held.copy ? draft->design.symmetry : SYMMETRY_NONE;
        Vec way = vec_sub(at, editor->press.at);
        draft_rewind(draft);
        edit_move(draft,
                  held.kind == KIND_STAR
                      ? star_step(editor, group ? (Orbit){0} : held.star.orbit, symmetry, way)
                      : piece_step(editor, symmetry, way));
    } else if (part == PART_PIVOT) {
        const Thing *under = handles_star_at(editor, at);
        edit_set_pivot(draft, under && !under->star.orbit.beats
                                  ? under->star.at
                                  : point_from_vec(snap_place(editor->snap, SYMMETRY_NONE, at)));
    } else if (part == PART_RIM) {
        float step = editor->snap.grid ? SNAP_GRID : 5;
        float steps = roundf(vec_distance(at, vec_from_point(held.ends[0])) / step);
        edit_set_piece_value(draft, PIECE_RADIUS, (int32_t)(step * float_max(steps, 1)));
    } else {
        edit_set_end(draft, part == PART_SECOND_END,
                     snap_end(editor, at, held.kind == PIECE_WALL, &held));
    }
}
