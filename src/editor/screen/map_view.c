#include "editor/screen/map_view.h"

#include "editor/screen/handles.h"
#include "editor/screen/marks.h"
#include "editor/screen/overlay.h"
#include "editor/screen/timeline.h"
#include "editor/screen/travel_times.h"
#include "map/track.h"
#include "render/terrain.h"

static void draw_ray(Canvas *canvas, const Camera *camera, Vec way, float opacity) {
    canvas_line(canvas, camera_to_screen(camera, (Vec){0, 0}),
                camera_to_screen(camera, vec_scale(way, WORLD_LIMIT)), 1,
                colour_fade(COLOUR_EDGE, opacity));
}

static void draw_grid(const EditorState *editor, Canvas *canvas) {
    const Camera *camera = &editor->view.camera;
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
        Vec at = camera_project(&editor->view.camera,
                                symmetry_point(draft->design.symmetry, image, landing));
        canvas_ring(canvas, at,
                    editor->tool == TOOL_STAR ? star_ring_radius(&editor->view.camera) : 9, 1,
                    colour_fade(colour, image ? 0.25f : 0.6f));
        canvas_disc(canvas, at, 2.5f, colour_fade(colour, image ? 0.4f : 0.9f));
    }
}

bool map_view_shows_heat(const EditorState *editor) {
    const AnalysisJob *job = editor->job;
    return editor->show_heat && job && !job->running && editor->heat &&
           analysis_job_fits(job, &editor->document.draft->layout);
}

typedef struct Shading {
    const Reach *reach;
    Colour colours[FACTION_SLOTS];
} Shading;

/* The colour of the faction that is nearest, most strongly along the borders. */
static Colour shade_at(const void *context, Vec world) {
    const Shading *shading = context;
    Lead lead = reach_lead(shading->reach, world);
    return colour_fade(shading->colours[lead.faction], lead.certainty *
                                                           float_min(lead.units / 30, 1) *
                                                           (0.025f + 14 / (lead.units + 130)));
}

/* It is coarser where there are many homes, to keep a frame short. */
static void draw_reach(const Reach *reach, Look look, Canvas *canvas, const Camera *camera) {
    Shading shading = {.reach = reach};
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        shading.colours[faction] = look_colour(look, faction);
    }
    int homes = reach_home_count(reach);
    if (homes > 0) {
        overlay_draw(canvas, camera, 3 + (int)sqrtf((float)homes) / 2, shade_at, &shading);
    }
}

static void draw_map(const EditorState *editor, App *app) {
    const Draft *draft = editor->document.draft;
    const Camera *camera = &editor->view.camera;
    Canvas *canvas = app->canvas;
    bool heat = map_view_shows_heat(editor);
    sky_draw(editor->sky, canvas, camera, app->beat);
    if (heat) {
        heat_image_draw(editor->heat, canvas, camera);
    } else if (editor->show_reach) {
        draw_reach(editor->reach, app->settings.look, canvas, camera);
    }
    draw_grid(editor, canvas);
    draw_axes(draft->design.symmetry, canvas, camera);
    terrain_draw_map(canvas, camera,
                     &(StarStyle){.look = app->settings.look, .beat = app->beat, .numbers = true},
                     draft->layout.terrain, draft->layout.stars, draft->layout.count,
                     timeline_tick(editor));
    if (heat) {
        heat_draw_falls(editor->job->map, editor->job->analysis, timeline_tick(editor), canvas,
                        camera, app->thumb);
    }
}

void map_view_draw(const EditorState *editor, App *app) {
    const Draft *draft = editor->document.draft;
    const Camera *camera = &editor->view.camera;
    Vec at = camera_to_world(camera, editor->pointer);
    bool pointing = editor->handling == HANDLING_NONE && !editor->view.dragging &&
                    !editor->show_help && app_top(app) == &editor->screen &&
                    box_contains(camera->view, editor->pointer);
    Handle pointed = pointing && editor->tool == TOOL_STAR ? handles_at(editor, at) : (Handle){0};
    int selected = draft_selection_size(draft);
    draw_map(editor, app);
    marks_draw(editor, app->canvas, pointed);

    bool on_star = pointed.part == PART_WHOLE && pointed.index < FIRST_PIECE;
    Thing timed =
        on_star ? thing_of(&draft->design, pointed.index, pointed.image) : draft_first_held(draft);
    if (editor->show_times && timed.kind == KIND_STAR && (on_star || selected == 1)) {
        travel_times_draw(editor, app, timeline_place(editor, &timed.star));
    }
    if (pointing && pointed.part == PART_NONE && (selected < 2 || editor->tool != TOOL_STAR)) {
        draw_ghosts(editor, app->canvas, handles_landing(editor, at));
    }
    if (editor->handling == HANDLING_BOX) {
        Box box = box_between(camera_to_screen(camera, editor->press.at), editor->pointer);
        canvas_rect(app->canvas, box, 0, colour_fade(COLOUR_ACCENT, 0.08f));
        canvas_frame(app->canvas, box, 0, 1, COLOUR_ACCENT);
    }
}
