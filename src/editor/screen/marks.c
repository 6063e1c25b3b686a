#include "editor/screen/marks.h"

#include "editor/screen/timeline.h"
#include "map/track.h"
#include "render/stars.h"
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

/* A thing as it lies on screen. */
typedef struct ShownThing {
    Canvas *canvas;
    const Camera *camera;
    const Thing *thing;
    Vec from, to;
} ShownThing;

static void draw_outline(const ShownThing *mark, float thickness, Colour colour) {
    Canvas *canvas = mark->canvas;
    Vec from = mark->from, to = mark->to;
    float zoom = mark->camera->zoom;
    if (mark->thing->kind == KIND_STAR) {
        canvas_ring(canvas, from, star_ring_radius(mark->camera) + 7, thickness, colour);
    } else if (mark->thing->kind == PIECE_NOVA) {
        canvas_ring(canvas, from, (float)mark->thing->values[PIECE_RADIUS] * zoom, thickness,
                    colour);
    } else if (mark->thing->kind == PIECE_WALL) {
        draw_capsule(canvas, from, to, WALL_RADIUS * zoom + 4, thickness, colour);
    } else {
        float radius = MOUTH_RADIUS * zoom + 6;
        Vec trim = vec_scale(vec_toward(from, to), radius);
        canvas_ring(canvas, from, radius, thickness, colour);
        canvas_ring(canvas, to, radius, thickness, colour);
        canvas_dashes(canvas, vec_add(from, trim), vec_sub(to, trim), 1, 10, 0,
                      colour_fade(colour, 0.6f));
    }
}

static bool at_fault(const Problems *problems, int index) {
    bool found = false;
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        found |= index < FIRST_PIECE ? problem->star == index || problem->other == index
                                     : problem->piece == index - FIRST_PIECE + 1;
    }
    return found;
}

/* The room that a star needs, and the track along which it needs it. */
static void draw_room(const ShownThing *mark) {
    float zoom = mark->camera->zoom, room = STAR_SPACING / 2.0f * zoom;
    Track track = track_of(&mark->thing->star);
    if (track.beats) {
        canvas_ring(mark->canvas, camera_project(mark->camera, track.centre),
                    (float)track.radius / UNIT * zoom, 1.5f, colour_fade(COLOUR_WARNING, 0.6f));
    }
    canvas_disc(mark->canvas, mark->from, room, colour_fade(COLOUR_WARNING, 0.16f));
    canvas_ring(mark->canvas, mark->from, room, 1.5f, COLOUR_WARNING);
}

static void draw_tags(const ShownThing *mark, bool faulty, bool free) {
    const Thing *thing = mark->thing;
    bool star = thing->kind == KIND_STAR, empty = star && !thing->star.owner;
    float ring = star_ring_radius(mark->camera);
    if (empty) {
        canvas_ring(mark->canvas, mark->from, ring, 1, colour_fade(COLOUR_TEXT, 0.25f));
    }
    if (empty && thing->star.max_level != DEFAULT_MAX_LEVEL && ring > 16) {
        page_tag(mark->canvas, vec_add(mark->from, (Vec){0, ring + 2}), COLOUR_TEXT_DIM,
                 format_text("max %d", thing->star.max_level).text);
    }
    if (faulty) {
        page_tag(mark->canvas, vec_add(mark->from, (Vec){0, star ? -ring / 2 : -24}),
                 COLOUR_WARNING, format_cut(thing->name, 24).text);
    }
    if (free) {
        page_tag(mark->canvas, vec_add(mark->from, star ? (Vec){ring, -ring} : (Vec){0, 24}),
                 COLOUR_ACCENT, "free");
    }
}

static void draw_knobs(const ShownThing *mark, Part lit) {
    Canvas *canvas = mark->canvas;
    const Thing *thing = mark->thing;
    if (thing->kind == PIECE_NOVA) {
        float radius = (float)thing->values[PIECE_RADIUS] * mark->camera->zoom;
        draw_knob(canvas, mark->from, lit == PART_WHOLE);
        draw_knob(canvas, vec_around(mark->from, radius, 0.25f), lit == PART_RIM);
    } else if (thing->kind != KIND_STAR) {
        draw_knob(canvas, mark->from, lit == PART_FIRST_END);
        draw_knob(canvas, mark->to, lit == PART_SECOND_END);
    } else if (thing->star.orbit.beats) {
        Vec centre = camera_project(mark->camera, thing->star.orbit.centre);
        canvas_dashes(canvas, centre, mark->from, 1, 8, 0, colour_fade(COLOUR_WHITE, 0.4f));
        canvas_ring(canvas, centre, vec_distance(centre, mark->from), 1,
                    colour_fade(COLOUR_WHITE, 0.5f));
        draw_knob(canvas, centre, lit == PART_PIVOT);
    }
}

static void draw_marks(const ShownThing *mark, const Draft *draft, bool alone, Part lit) {
    const Thing *thing = mark->thing;
    bool star = thing->kind == KIND_STAR, faulty = at_fault(&draft->problems, thing->index);
    bool selected = draft->grips.image[thing->index] != UNSELECTED;
    bool held = selected && layout_ends_match(draft_held(draft, thing->index).ends, thing->ends);
    if (faulty && star) {
        draw_room(mark);
    }
    if (faulty && !star) {
        draw_outline(mark, 2, COLOUR_WARNING);
    } else if (selected || lit) {
        draw_outline(mark, held ? 2 : 1,
                     colour_fade(COLOUR_WHITE, held  ? 0.95f
                                               : lit ? 0.5f
                                                     : 0.35f));
    }
    draw_tags(mark, faulty, !thing->copy && draft->design.symmetry != SYMMETRY_NONE);
    if ((held && alone) || (lit && !star)) {
        draw_knobs(mark, lit);
    }
}

void marks_draw(const EditorState *editor, Canvas *canvas, Handle pointed) {
    const Draft *draft = editor->document.draft;
    const Camera *camera = &editor->view.camera;
    bool alone = draft_selection_size(draft) == 1;
    for (const Thing *thing = draft->placed; thing < draft->placed + draft->placed_count; thing++) {
        ShownThing mark = {canvas, camera, thing,
                           camera_project(camera, timeline_end(editor, thing, 0)),
                           camera_project(camera, timeline_end(editor, thing, 1))};
        bool lit = pointed.index == thing->index && pointed.image == thing->image;
        draw_marks(&mark, draft, alone, lit ? pointed.part : PART_NONE);
    }
}
