#include "editor/map_view.h"

#include <stdio.h>

#include "editor/reach_overlay.h"
#include "render/stars.h"
#include "ui/format.h"
#include "ui/page.h"

enum { NEIGHBOURS = 5, LEAST_REACH = 750 };

void map_view_fit(EditorState *editor) {
    const Layout *layout = &editor->document.draft->layout;
    Vec reach = {LEAST_REACH, LEAST_REACH};
    for (int id = 0; id < layout->count; id++) {
        Vec at = vec_from_point(layout->stars[id].at);
        reach = (Vec){float_max(reach.x, fabsf(at.x) + 170), float_max(reach.y, fabsf(at.y) + 170)};
    }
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

int map_view_star_at(const EditorState *editor, Vec screen) {
    const Layout *layout = &editor->document.draft->layout;
    float nearest = float_max(star_ring_radius(&editor->camera), 10);
    int found = NO_STAR;
    for (int id = 0; id < layout->count; id++) {
        float distance =
            vec_distance(screen, camera_project(&editor->camera, layout->stars[id].at));
        if (distance <= nearest) {
            nearest = distance;
            found = id;
        }
    }
    return found;
}

Point map_view_landing(const EditorState *editor, Vec screen) {
    return point_from_vec(snap_place(editor->snap, editor->document.draft->design.symmetry,
                                     camera_to_world(&editor->camera, screen)));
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

static void draw_time(Canvas *canvas, const Camera *camera, Point from, Point to, Colour colour) {
    Vec a = camera_project(camera, from), b = camera_project(camera, to);
    Vec trim =
        vec_scale(vec_toward(a, b), float_min(star_ring_radius(camera), vec_distance(a, b) / 2));
    char text[16];
    snprintf(text, sizeof text, "%.0f", (double)point_distance(from, to) / UNIT / TICKS_PER_BEAT);
    canvas_line(canvas, vec_add(a, trim), vec_sub(b, trim), 1, colour_fade(colour, 0.35f));
    /* Inside the far ring, since the middle of a long way may well lie on another star, and
     * clear of what is written under that star. */
    Vec way = vec_toward(b, a);
    way = way.y > 0.6f ? (Vec){way.x < 0 ? -1.1f : 1.1f, 0.3f} : way;
    float back = float_min(float_max(star_ring_radius(camera) * 0.68f, 16), vec_distance(a, b) / 2);
    page_tag(canvas, vec_add(b, vec_scale(way, back)), colour, text);
}

/* Beats from a place to its nearest neighbours, and to each faction's nearest star. */
static void draw_times(const EditorState *editor, App *app, Point from) {
    const Layout *layout = &editor->document.draft->layout;
    bool reached[FACTION_SLOTS] = {true};
    int64_t last = 0;
    for (int drawn = 0;;) {
        int64_t next = INT64_MAX; /* a distance with the id below it, so that ties keep an order */
        for (int id = 0; id < layout->count; id++) {
            int64_t squared = point_distance_squared(from, layout->stars[id].at);
            int64_t rank = squared << 16 | id;
            bool wanted = drawn < NEIGHBOURS || !reached[layout->stars[id].owner];
            reached[layout->stars[id].owner] |= squared < 16 * UNIT * UNIT;
            next =
                wanted && squared >= 16 * UNIT * UNIT && rank > last && rank < next ? rank : next;
        }
        if (next == INT64_MAX) {
            return;
        }
        const StarSetup *star = &layout->stars[next & 0xFFFF];
        draw_time(app->canvas, &editor->camera, from, star->at,
                  star->owner ? look_colour(app->settings.look, star->owner) : COLOUR_TEXT_DIM);
        reached[star->owner] = true;
        last = next;
        drawn++;
    }
}

static bool at_fault(const Problems *problems, int star) {
    for (int i = 0; i < problems->count; i++) {
        if (problems->items[i].star == star || problems->items[i].other == star) {
            return true;
        }
    }
    return false;
}

static void draw_marks(const EditorState *editor, Canvas *canvas, int pointed) {
    const Draft *draft = editor->document.draft;
    float ring = star_ring_radius(&editor->camera);
    for (int id = 0; id < draft->layout.count; id++) {
        Origin origin = draft->layout.origins[id];
        Vec at = camera_project(&editor->camera, draft->layout.stars[id].at);
        int grip = draft->grips[origin.star];
        if (!draft->layout.stars[id].owner) {
            canvas_ring(canvas, at, ring, 1, colour_fade(COLOUR_TEXT, 0.25f));
        }
        if (at_fault(&draft->problems, origin.star)) {
            float room = STAR_SPACING / 2.0f * editor->camera.zoom;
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
        } else if (id == pointed) {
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
    for (int id = 0; id < draft->layout.count; id++) {
        colour = layout_crowded(landing, draft->layout.stars[id].at) ? COLOUR_WARNING : colour;
    }
    for (int image = 0; image < symmetry_images(draft->design.symmetry); image++) {
        Vec at =
            camera_project(&editor->camera, symmetry_point(draft->design.symmetry, image, landing));
        canvas_ring(canvas, at, star_ring_radius(&editor->camera), 1,
                    colour_fade(colour, image ? 0.25f : 0.6f));
        canvas_disc(canvas, at, 2.5f, colour_fade(colour, image ? 0.4f : 0.9f));
    }
}

bool map_view_shows_heat(const EditorState *editor) {
    const AnalysisJob *job = editor->job;
    return editor->show_heat && job && !job->running && job->heat &&
           analysis_job_fits(job, &editor->document.draft->layout);
}

static void draw_wash(const EditorState *editor, App *app) {
    const Layout *layout = &editor->document.draft->layout;
    if (map_view_shows_heat(editor)) {
        heat_image_draw(editor->job->heat, app->canvas, &editor->camera);
    } else if (editor->show_reach) {
        reach_draw(layout->stars, layout->count, app->settings.look, app->canvas, &editor->camera);
    }
}

void map_view_draw(const EditorState *editor, App *app) {
    const Draft *draft = editor->document.draft;
    Canvas *canvas = app->canvas;
    bool pointing = editor->handling == HANDLING_NONE && app_top(app) == &editor->screen &&
                    box_contains(editor->camera.view, editor->pointer) && !editor->show_help;
    int pointed = pointing ? map_view_star_at(editor, editor->pointer) : NO_STAR;
    int selected = draft_selected_count(draft);
    sky_draw(editor->sky, canvas, &editor->camera, app->beat);
    draw_wash(editor, app);
    draw_grid(editor, canvas);
    draw_axes(draft->design.symmetry, canvas, &editor->camera);
    stars_draw_setups(canvas, &editor->camera,
                      &(StarStyle){.look = app->settings.look, .beat = app->beat, .numbers = true},
                      draft->layout.stars, draft->layout.count);
    if (map_view_shows_heat(editor)) {
        heat_draw_falls(editor->job->map, editor->job->analysis, canvas, &editor->camera);
    }
    draw_marks(editor, canvas, pointed);
    if (editor->show_times && (pointed != NO_STAR || selected == 1)) {
        draw_times(editor, app,
                   pointed != NO_STAR ? draft->layout.stars[pointed].at
                                      : draft_grabbed(draft, draft_first_selected(draft)).at);
    }
    if (pointing && pointed == NO_STAR && selected < 2) {
        draw_ghosts(editor, canvas, map_view_landing(editor, editor->pointer));
    }
    if (editor->handling == HANDLING_BOX) {
        Box box = box_between(editor->pressed, editor->pointer);
        canvas_rect(canvas, box, 0, colour_fade(COLOUR_ACCENT, 0.08f));
        canvas_frame(canvas, box, 0, 1, COLOUR_ACCENT);
    }
}
