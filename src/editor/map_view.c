#include "editor/map_view.h"

#include "editor/handles.h"
#include "editor/terrain_marks.h"
#include "editor/timeline.h"
#include "editor/travel_times.h"
#include "map/track.h"
#include "render/terrain.h"
#include "ui/format.h"
#include "ui/page.h"

enum { LEAST_REACH = 750 };

static Vec reach_past(Vec reach, Point point, float margin) {
    Vec at = vec_from_point(point);
    return (Vec){float_max(reach.x, fabsf(at.x) + margin),
                 float_max(reach.y, fabsf(at.y) + margin)};
}

static Vec star_on_screen(const EditorState *editor, const StarSetup *star) {
    return camera_project(&editor->camera, timeline_place(editor, star));
}

void map_view_fit(EditorState *editor) {
    const Layout *layout = &editor->document.draft->layout;
    Vec reach = {LEAST_REACH, LEAST_REACH};
    for (int id = 0; id < layout->count; id++) {
        Track track = track_of(&layout->stars[id]);
        reach = reach_past(reach, track.centre, (float)track.radius / UNIT + 170);
    }
    for (int id = 0; id < layout->piece_count; id++) {
        const PlacedPiece *placed = &layout->pieces[id];
        float margin = 110 + float_min((float)placed->values[PIECE_RADIUS], LEAST_REACH);
        reach = reach_past(reach_past(reach, placed->ends[0], margin), placed->ends[1], margin);
    }
    reach.y *= timeline_span(layout) ? 1.08f : 1; /* clear of the slider */
    editor->camera =
        camera_fit(editor->camera.view, (Box){-reach.x, -reach.y, 2 * reach.x, 2 * reach.y});
}

void map_view_show_selection(EditorState *editor) {
    const Draft *draft = editor->document.draft;
    Box view = box_inset(editor->camera.view, star_ring_radius(&editor->camera));
    for (int i = 0; i < draft->design.count; i++) {
        if (draft->grips[i] != UNSELECTED &&
            !box_contains(view, camera_project(&editor->camera, draft_grabbed(draft, i).at))) {
            map_view_fit(editor);
            return;
        }
    }
}

static void draw_ray(Canvas *canvas, const Camera *camera, Vec way, float opacity) {
    canvas_line(canvas, camera_to_screen(camera, (Vec){0, 0}),
                camera_to_screen(camera, vec_scale(way, WORLD_LIMIT)), 1,
                colour_fade(COLOUR_EDGE, opacity));
}

static void draw_grid(const EditorState *editor, Canvas *canvas) {
    const Camera *camera = &editor->camera;
    Vec centre = camera_to_screen(camera, (Vec){0, 0});
    Box view = camera->view;
    float step = SNAP_GRID * camera->zoom, edge = WORLD_LIMIT * camera->zoom;
    int every = step < 5 ? 10 : step < 12 ? 2 : 1;
    for (int i = -WORLD_LIMIT / SNAP_GRID; editor->snap.grid && i <= WORLD_LIMIT / SNAP_GRID;
         i += every) {
        Colour colour = colour_fade(COLOUR_EDGE, i % 10 ? 0.25f : 0.55f);
        if (!editor->snap.angle) {
            canvas_rect(canvas, (Box){centre.x + (float)i * step - 0.5f, view.y, 1, view.h}, 0,
                        colour);
            canvas_rect(canvas, (Box){view.x, centre.y + (float)i * step - 0.5f, view.w, 1}, 0,
                        colour);
        } else if (i > 0) {
            canvas_ring(canvas, centre, (float)i * step, 1, colour);
        }
    }
    for (int degrees = 0; editor->snap.angle && degrees < 360; degrees += SNAP_DEGREES) {
        draw_ray(canvas, camera, vec_around((Vec){0, 0}, 1, (float)degrees / 360), 0.35f);
    }
    canvas_frame(canvas, (Box){centre.x - edge, centre.y - edge, 2 * edge, 2 * edge}, 0, 1,
                 COLOUR_EDGE);
}

/* Mirrors are drawn brightly. A turn has no mirror, so faint spokes divide its sectors. */
static void draw_axes(Symmetry symmetry, Canvas *canvas, const Camera *camera) {
    int mirrors = snap_axis_count(symmetry), sectors = mirrors ? 0 : symmetry_seats(symmetry);
    for (int i = 0; i < 2 * mirrors; i++) {
        draw_ray(canvas, camera, snap_axis(symmetry, i), 1.6f);
    }
    for (int i = 0; i < sectors; i++) {
        draw_ray(canvas, camera, vec_around((Vec){0, 0}, 1, (float)i / (float)sectors), 1);
    }
    canvas_ring(canvas, camera_to_screen(camera, (Vec){0, 0}), 4, 1,
                colour_fade(COLOUR_EDGE, 2.5f));
}

static bool at_fault(const Problems *problems, int star) {
    for (int i = 0; i < problems->count; i++) {
        if (problems->items[i].star == star || problems->items[i].other == star) {
            return true;
        }
    }
    return false;
}

static void draw_marks(const EditorState *editor, Canvas *canvas, Handle pointed) {
    const Draft *draft = editor->document.draft;
    float ring = star_ring_radius(&editor->camera);
    for (int id = 0; id < draft->layout.count; id++) {
        Origin origin = draft->layout.origins[id];
        Vec at = star_on_screen(editor, &draft->layout.stars[id]);
        int grip = draft->grips[origin.star];
        if (!draft->layout.stars[id].owner) {
            canvas_ring(canvas, at, ring, 1, colour_fade(COLOUR_TEXT, 0.25f));
        }
        if (at_fault(&draft->problems, origin.star)) {
            float room = STAR_SPACING / 2.0f * editor->camera.zoom;
            Track track = track_of(&draft->layout.stars[id]);
            if (track.beats) {
                canvas_ring(canvas, camera_project(&editor->camera, track.centre),
                            (float)track.radius / UNIT * editor->camera.zoom, 1.5f,
                            colour_fade(COLOUR_WARNING, 0.6f));
            }
            canvas_disc(canvas, at, room, colour_fade(COLOUR_WARNING, 0.16f));
            canvas_ring(canvas, at, room, 1.5f, COLOUR_WARNING);
            page_tag(canvas, (Vec){at.x, at.y - ring / 2}, COLOUR_WARNING,
                     format_text("%.24s", draft->design.stars[origin.star].name).text);
        }
        if (grip != UNSELECTED) {
            bool held = point_distance(draft_grabbed(draft, origin.star).at,
                                       draft->layout.stars[id].at) <= MERGE_DISTANCE * UNIT;
            canvas_ring(canvas, at, ring + 7, held ? 2 : 1,
                        colour_fade(COLOUR_WHITE, held ? 0.95f : 0.35f));
        } else if (pointed.part == PART_STAR && pointed.index == origin.star &&
                   pointed.image == origin.image) {
            canvas_ring(canvas, at, ring + 7, 1, colour_fade(COLOUR_WHITE, 0.5f));
        }
        const StarSetup *star = &draft->layout.stars[id];
        if (!star->owner && star->max_level != DEFAULT_MAX_LEVEL && ring > 16) {
            page_tag(canvas, (Vec){at.x, at.y + ring + 2}, COLOUR_TEXT_DIM,
                     format_text("max %d", star->max_level).text);
        }
        if (!draft->design.stars[origin.star].copy && draft->design.symmetry != SYMMETRY_NONE) {
            page_tag(canvas, (Vec){at.x + ring, at.y - ring}, COLOUR_ACCENT, "free");
        }
    }
}

static void draw_ghosts(const EditorState *editor, Canvas *canvas, Point landing) {
    const Draft *draft = editor->document.draft;
    Colour colour = COLOUR_ACCENT;
    Track here = track_of(&(StarSetup){.at = landing});
    for (int id = 0; id < draft->layout.count && editor->tool == TOOL_STAR; id++) {
        int32_t gap = track_gap(here, track_of(&draft->layout.stars[id]));
        colour = gap_is_under(gap, STAR_SPACING) ? COLOUR_WARNING : colour;
    }
    for (int id = 0; id < draft->layout.piece_count && editor->tool == TOOL_STAR; id++) {
        int32_t gap = layout_gap_to_piece(here, &draft->layout.pieces[id]);
        colour = gap_is_under(gap, STAR_CLEARANCE) ? COLOUR_WARNING : colour;
    }
    for (int image = 0; image < symmetry_images(draft->design.symmetry); image++) {
        Vec at =
            camera_project(&editor->camera, symmetry_point(draft->design.symmetry, image, landing));
        canvas_ring(canvas, at, editor->tool == TOOL_STAR ? star_ring_radius(&editor->camera) : 9,
                    1, colour_fade(colour, image ? 0.25f : 0.6f));
        canvas_disc(canvas, at, 2.5f, colour_fade(colour, image ? 0.4f : 0.9f));
    }
}

bool map_view_shows_heat(const EditorState *editor) {
    const AnalysisJob *job = editor->job;
    return editor->show_heat && job && !job->running && job->heat &&
           analysis_job_fits(job, &editor->document.draft->layout);
}

static void draw_overlay(const EditorState *editor, App *app) {
    if (map_view_shows_heat(editor)) {
        heat_image_draw(editor->job->heat, app->canvas, &editor->camera);
    } else if (editor->show_reach) {
        reach_draw(editor->reach, app->settings.look, app->canvas, &editor->camera);
    }
}

void map_view_draw(const EditorState *editor, App *app) {
    const Draft *draft = editor->document.draft;
    Canvas *canvas = app->canvas;
    bool pointing = editor->handling == HANDLING_NONE && app_top(app) == &editor->screen &&
                    box_contains(editor->camera.view, editor->pointer) && !editor->show_help;
    Handle pointed =
        pointing && editor->tool == TOOL_STAR ? handles_at(editor, editor->pointer) : (Handle){0};
    int selected = draft_selection_size(draft), first = draft_first_selected(draft);
    sky_draw(editor->sky, canvas, &editor->camera, app->beat);
    draw_overlay(editor, app);
    draw_grid(editor, canvas);
    draw_axes(draft->design.symmetry, canvas, &editor->camera);
    terrain_draw_map(canvas, &editor->camera,
                     &(StarStyle){.look = app->settings.look, .beat = app->beat, .numbers = true},
                     draft->layout.terrain, draft->layout.stars, draft->layout.count,
                     timeline_tick(editor));
    if (map_view_shows_heat(editor)) {
        heat_draw_falls_at(editor->job->map, editor->job->analysis, timeline_tick(editor), canvas,
                           &editor->camera);
    }
    draw_marks(editor, canvas, pointed);
    if (editor->show_times && (pointed.part == PART_STAR || (selected == 1 && first >= 0))) {
        StarSetup star = pointed.part == PART_STAR
                             ? layout_image(draft->design.symmetry,
                                            &draft->design.stars[pointed.index], pointed.image)
                             : draft_grabbed(draft, first);
        travel_times_draw(editor, app, timeline_place(editor, &star));
    }
    terrain_marks_draw(editor, canvas, pointed);
    if (pointing && pointed.part == PART_NONE && (selected < 2 || editor->tool != TOOL_STAR)) {
        draw_ghosts(editor, canvas, handles_landing(editor, editor->pointer));
    }
    if (editor->handling == HANDLING_BOX) {
        Box box = box_between(editor->pressed, editor->pointer);
        canvas_rect(canvas, box, 0, colour_fade(COLOUR_ACCENT, 0.08f));
        canvas_frame(canvas, box, 0, 1, COLOUR_ACCENT);
    }
}
