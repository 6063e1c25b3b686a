#include "editor/terrain_marks.h"

#include "editor/timeline.h"
#include "ui/format.h"
#include "ui/page.h"

static void draw_knob(Canvas *canvas, Vec at, bool lit) {
    canvas_disc(canvas, at, lit ? 7 : 5.5f, COLOUR_SKY);
    canvas_disc(canvas, at, lit ? 5.5f : 4, lit ? COLOUR_ACCENT : COLOUR_WHITE);
}

/* All that lies `reach` points from a line. */
static void draw_capsule(Canvas *canvas, Vec from, Vec to, float reach, float thickness,
                         Colour colour) {
    Vec along = vec_distance(from, to) > 0 ? vec_toward(from, to) : (Vec){1, 0};
    Vec side = {-along.y * reach, along.x * reach};
    float heading = atan2f(along.x, -along.y) / TURN;
    canvas_line(canvas, vec_add(from, side), vec_add(to, side), thickness, colour);
    canvas_line(canvas, vec_sub(from, side), vec_sub(to, side), thickness, colour);
    canvas_arc(canvas, to, reach, thickness, heading - 0.25f, 0.5f, colour);
    canvas_arc(canvas, from, reach, thickness, heading + 0.25f, 0.5f, colour);
}

static void draw_outline(Canvas *canvas, const Camera *camera, const PlacedPiece *placed,
                         float thickness, Colour colour) {
    Vec from = camera_project(camera, placed->ends[0]),
        to = camera_project(camera, placed->ends[1]);
    if (placed->kind == PIECE_WALL) {
        draw_capsule(canvas, from, to, WALL_RADIUS * camera->zoom + 4, thickness, colour);
    } else if (placed->kind == PIECE_NOVA) {
        canvas_ring(canvas, from, (float)placed->values[PIECE_RADIUS] * camera->zoom, thickness,
                    colour);
    } else {
        float radius = MOUTH_RADIUS * camera->zoom + 6;
        Vec trim = vec_scale(vec_toward(from, to), radius);
        canvas_ring(canvas, from, radius, thickness, colour);
        canvas_ring(canvas, to, radius, thickness, colour);
        canvas_dashes(canvas, vec_add(from, trim), vec_sub(to, trim), 1, 10, 0,
                      colour_fade(colour, 0.6f));
    }
}

static bool at_fault(const Problems *problems, int piece) {
    bool found = false;
    for (int i = 0; i < problems->count; i++) {
        found |= problems->items[i].piece == piece + 1;
    }
    return found;
}

static void draw_knobs(Canvas *canvas, const Camera *camera, const PlacedPiece *placed, Part lit) {
    Vec first = camera_project(camera, placed->ends[0]);
    if (placed->kind == PIECE_NOVA) {
        draw_knob(canvas, first, lit == PART_PIECE);
        draw_knob(canvas,
                  vec_around(first, (float)placed->values[PIECE_RADIUS] * camera->zoom, 0.25f),
                  lit == PART_RIM);
    } else {
        draw_knob(canvas, first, lit == PART_FIRST_END);
        draw_knob(canvas, camera_project(camera, placed->ends[1]), lit == PART_SECOND_END);
    }
}

static void mark_piece(const EditorState *editor, Canvas *canvas, const PlacedPiece *placed,
                       Handle pointed) {
    const Draft *draft = editor->document.draft;
    const Camera *camera = &editor->camera;
    const DesignPiece *piece = &draft->design.pieces[placed->piece];
    Vec tag = vec_add(camera_project(camera, placed->ends[0]), (Vec){0, -24});
    bool lit = pointed.part >= PART_PIECE && pointed.index == placed->piece &&
               pointed.image == placed->image;
    bool selected = draft->piece_grips[placed->piece] != UNSELECTED;
    bool held =
        selected && layout_ends_match(draft_grabbed_piece(draft, placed->piece).ends, placed->ends);
    if (at_fault(&draft->problems, placed->piece)) {
        draw_outline(canvas, camera, placed, 2, COLOUR_WARNING);
        page_tag(canvas, tag, COLOUR_WARNING, format_text("%.24s", piece->name).text);
    } else if (selected || lit) {
        draw_outline(canvas, camera, placed, held ? 2 : 1,
                     colour_fade(COLOUR_WHITE, held  ? 0.95f
                                               : lit ? 0.5f
                                                     : 0.35f));
    }
    if (!piece->values[PIECE_COPY] && draft->design.symmetry != SYMMETRY_NONE) {
        page_tag(canvas, (Vec){tag.x, tag.y + 48}, COLOUR_ACCENT, "free");
    }
    if (lit || (held && draft_selection_size(draft) == 1)) {
        draw_knobs(canvas, camera, placed, lit ? pointed.part : PART_NONE);
    }
}

static void mark_pivot(const EditorState *editor, Canvas *canvas, bool lit) {
    const Draft *draft = editor->document.draft;
    int index = draft_selection_size(draft) == 1 ? draft_first_selected(draft) : -1;
    StarSetup star = index < 0 ? (StarSetup){0} : draft_grabbed(draft, index);
    if (star.orbit.beats) {
        Vec centre = camera_project(&editor->camera, star.orbit.centre);
        Vec at = camera_project(&editor->camera, timeline_place(editor, &star));
        canvas_dashes(canvas, centre, at, 1, 8, 0, colour_fade(COLOUR_WHITE, 0.4f));
        canvas_ring(canvas, centre, vec_distance(centre, at), 1, colour_fade(COLOUR_WHITE, 0.5f));
        draw_knob(canvas, centre, lit);
    }
}

void terrain_marks_draw(const EditorState *editor, Canvas *canvas, Handle pointed) {
    const Layout *layout = &editor->document.draft->layout;
    for (int id = 0; id < layout->piece_count; id++) {
        mark_piece(editor, canvas, &layout->pieces[id], pointed);
    }
    mark_pivot(editor, canvas, pointed.part == PART_PIVOT);
}
