#include "view/alerts.h"

#include "ui/format.h"
#include "ui/page.h"

enum { ALERT_TICKS = 6 * TICKS_PER_BEAT, MOST_POINTERS = 8, FIGHT_RADIUS = GARRISON_RADIUS + 15 };

static const float POINTER_RADIUS = 14;

static void note_clash(Alerts *alerts, const Sim *sim, Point at) {
    int64_t reach = (int64_t)FIGHT_RADIUS * UNIT;
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (sim->stars[i].owner == alerts->faction &&
            point_distance_squared(sim->stars[i].at, at) < reach * reach) {
            alerts->until[i] = sim->tick + ALERT_TICKS;
        }
    }
}

void alerts_observe(Alerts *alerts, const Sim *sim) {
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if ((event->kind == EVENT_HIT || event->kind == EVENT_DESTROY) &&
            event->victim == alerts->faction) {
            alerts->until[event->star] = sim->tick + ALERT_TICKS;
        } else if (event->kind == EVENT_CLASH && event->factions >> alerts->faction & 1) {
            note_clash(alerts, sim, event->at);
        }
    }
}

int32_t alerts_latest(const Alerts *alerts, const Sim *sim) {
    int32_t latest = NO_STAR;
    int32_t until = sim->tick;
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (alerts->until[i] > until) {
            until = alerts->until[i];
            latest = i;
        }
    }
    return latest;
}

/* Where the line from the middle of `frame` to `at` leaves it. */
static Vec edge_toward(Box frame, Vec at) {
    Vec out = vec_sub(at, box_centre(frame));
    float over = float_max(fabsf(out.x) / frame.w, fabsf(out.y) / frame.h) * 2;
    return vec_add(box_centre(frame), vec_scale(out, 1 / over));
}

static void draw_pointer(const App *app, Vec at, Vec way, bool labelled) {
    Canvas *canvas = app->canvas;
    Vec base = vec_add(at, vec_scale(way, POINTER_RADIUS + 2 + 3 * app->pulse));
    Vec side = {way.y * 7, -way.x * 7};
    canvas_glow(canvas, at, 70, colour_fade(COLOUR_WARNING, 0.5f + 0.5f * app->pulse));
    canvas_polygon(
        canvas,
        (Vec[]){vec_add(base, vec_scale(way, 11)), vec_add(base, side), vec_sub(base, side)}, 3,
        COLOUR_WARNING);
    canvas_disc(canvas, at, POINTER_RADIUS - 1, COLOUR_PANEL);
    canvas_ring(canvas, at, POINTER_RADIUS - 1, 1.8f, COLOUR_WARNING);
    canvas_text(canvas, at, (TextStyle){18, COLOUR_WHITE, ALIGN_CENTRE, true, 0, 0}, "!");
    if (labelled) {
        ShortText label = {"Under attack"};
        if (app->device != DEVICE_TOUCH) {
            KeyLabel key = bindings_label(&app->settings.bindings, ACTION_SHOW_ALERT);
            label = format_text("Under attack (%s)",
                                app->device == DEVICE_PAD ? "press the left stick" : key.text);
        }
        bool leftward = at.x > app->width / 2;
        canvas_text(
            canvas, (Vec){at.x + (leftward ? -24.0f : 24.0f), at.y},
            (TextStyle){13, COLOUR_WARNING, leftward ? ALIGN_RIGHT : ALIGN_LEFT, true, 0, 0},
            label.text);
    }
}

void alerts_run(const Alerts *alerts, const Sim *sim, App *app, CameraControl *control) {
    Box window = canvas_box(app->canvas);
    Box frame = {38, 88, window.w - 76, window.h - 168};
    if (app->thumb && app_is_upright(app)) {
        cut_top(&frame, THUMB_TARGET, 0); /* the buttons are lower */
    }
    int shown = 0;
    for (int32_t i = 0; i < sim->star_count && shown < MOST_POINTERS; i++) {
        Vec star = camera_project(&control->camera, sim->stars[i].at);
        if (alerts->until[i] <= sim->tick || box_contains(window, star)) {
            continue;
        }
        Vec at = edge_toward(frame, star);
        if (app->thumb && widgets_cover_any(app->widgets, (Box){at.x, at.y, 0, 0})) {
            continue; /* another pointer already leads that way */
        }
        draw_pointer(app, at, vec_toward(at, star), shown++ == 0);
        Box spot = box_inset((Box){at.x, at.y, 0, 0}, -POINTER_RADIUS - 6);
        if (widget_spot(app->widgets, spot, "Under attack").clicked) {
            camera_control_look_at(control, sim->stars[i].at);
        }
    }
}
