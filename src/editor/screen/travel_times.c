#include "editor/screen/travel_times.h"

#include "editor/screen/timeline.h"
#include "predict/burn.h"
#include "predict/eta.h"
#include "render/stars.h"
#include "ui/format.h"
#include "ui/page.h"

enum { NEIGHBOURS = 5 };

static void draw_way(Canvas *canvas, const Camera *camera, const Journey *journey, Colour colour) {
    const Stop *stops = journey->stops;
    float ring = star_ring_radius(camera);
    Vec start = camera_project(camera, stops[0].at);
    Vec end = camera_project(camera, stops[journey->stop_count - 1].at);
    for (int i = 1; i < journey->stop_count; i++) {
        Vec a = camera_project(camera, stops[i - 1].at), b = camera_project(camera, stops[i].at);
        float head = float_max(ring - vec_distance(a, start), 0);
        float tail = float_max(ring - vec_distance(b, end), 0);
        if (!stops[i].jumped && head + tail < vec_distance(a, b)) {
            Vec way = vec_toward(a, b);
            canvas_line(canvas, vec_add(a, vec_scale(way, head)), vec_sub(b, vec_scale(way, tail)),
                        1, colour_fade(colour, 0.35f));
        }
    }
}

static void draw_time(const EditorState *editor, Canvas *canvas, Point from, const StarSetup *star,
                      Colour colour) {
    const Camera *camera = &editor->view.camera;
    Routes *routes = editor->document.draft->layout.routes;
    Journey journey = journey_through(routes, from, star->at, star->orbit, timeline_tick(editor));
    if (journey.ticks == NEVER || journey.stop_count < 2) {
        return;
    }
    draw_way(canvas, camera, &journey, colour);
    /* Inside the far ring, since the middle of a long way may well lie on another star, and
     * clear of what is written under that star. */
    Vec a = camera_project(camera, journey.stops[journey.stop_count - 2].at);
    Vec b = camera_project(camera, journey.stops[journey.stop_count - 1].at);
    Vec shown = camera_project(camera, timeline_place(editor, star)), way = vec_toward(b, a);
    if (star->orbit.beats) {
        canvas_ring(canvas, b, 3, 1, colour_fade(colour, 0.7f));
    }
    way = way.y > 0.6f ? (Vec){way.x < 0 ? -1.1f : 1.1f, 0.3f} : way;
    float back = float_min(float_max(star_ring_radius(camera) * 0.68f, 16),
                           vec_distance(camera_project(camera, from), shown) / 2);
    bool burns = burn_percent(routes_terrain(routes), &journey) > 0;
    int32_t beats = eta_of_garrison(editor->document.draft->layout.pilot, &journey, star);
    page_tag(canvas, vec_add(shown, vec_scale(way, back)),
             burns || beats == NEVER ? COLOUR_WARNING : colour,
             beats == NEVER ? "never" : format_text("%d%s", beats, burns ? " burns" : "").text);
}

void travel_times_draw(const EditorState *editor, App *app, Point from) {
    const Layout *layout = &editor->document.draft->layout;
    if (!layout->routes) {
        return;
    }
    bool reached[FACTION_SLOTS] = {true};
    int32_t lengths[MAX_STARS]; /* INT32_MAX once it is dealt with */
    for (int id = 0; id < layout->count; id++) {
        Turn turn = routes_turn(layout->routes, timeline_place(editor, &layout->stars[id]), from);
        reached[layout->stars[id].owner] |= turn.length < 4 * UNIT;
        lengths[id] = turn.kind == TURN_LOST || turn.length < 4 * UNIT ? INT32_MAX : turn.length;
    }
    for (int drawn = 0;; drawn++) {
        int next = NO_STAR;
        for (int id = 0; id < layout->count; id++) {
            bool wanted = drawn < NEIGHBOURS || !reached[layout->stars[id].owner];
            next =
                wanted && lengths[id] < (next == NO_STAR ? INT32_MAX : lengths[next]) ? id : next;
        }
        if (next == NO_STAR) {
            return;
        }
        const StarSetup *star = &layout->stars[next];
        draw_time(editor, app->canvas, from, star,
                  star->owner ? look_colour(app->settings.look, star->owner) : COLOUR_TEXT_DIM);
        reached[star->owner] = true;
        lengths[next] = INT32_MAX;
    }
}
