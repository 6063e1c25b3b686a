#include "view/timeline.h"

#include "match/seek.h"
#include "view/hud.h"

enum { SEEK_STEP = 10 * TICKS_PER_SECOND };

static const double SEEK_SECONDS = 0.05; /* of each frame */

void timeline_open(Timeline *timeline, MatchDisplay *display) {
    *timeline = (Timeline){.display = display};
    display->camera_control.margins.bottom += 18;
    match_keep_snapshots(display->match, SEEK_SNAPSHOT_BYTES);
}

static const Sim *sim_of(const Timeline *timeline) {
    return match_sim(timeline->display->match);
}

static int32_t length(const Timeline *timeline) {
    return match_followed(timeline->display->match)->ticks;
}

static Box timeline_box(const App *app) {
    return (Box){20, app->height - 44, app->width - 244, 34};
}

/* The tick that it is at or is making for. */
static int32_t playhead(const Timeline *timeline) {
    return timeline->seeking ? timeline->target : sim_of(timeline)->tick;
}

static void seek(Timeline *timeline, int32_t tick) {
    timeline->target = clamp_i32(tick, 0, length(timeline));
    timeline->seeking = true;
    timeline->end_noticed = false;
    timeline->display->finale.running = false;
    scene_forget(timeline->display->scene);
}

static bool can_take_over(const Timeline *timeline) {
    return sim_of(timeline)->outcome == OUTCOME_PLAYING && !timeline->seeking;
}

/* True if the timeline took the input. */
static bool scrub(Timeline *timeline, const App *app, const Input *input) {
    Box box = timeline_box(app);
    bool down = input->kind == INPUT_FINGER_DOWN ||
                (input->kind == INPUT_PRESS && input->button == SDL_BUTTON_LEFT);
    if (down && box_contains(box_inset(box, -10), (Vec){input->x, input->y})) {
        timeline->scrubbing = true;
    } else if (input->kind == INPUT_RELEASE || input->kind == INPUT_FINGER_UP ||
               input->kind == INPUT_CANCEL) {
        timeline->scrubbing = false;
    }
    if (!timeline->scrubbing ||
        !(down || input->kind == INPUT_MOVE || input->kind == INPUT_FINGER_MOVE)) {
        return false;
    }
    double share = float_clamp((input->x - box.x) / box.w, 0, 1);
    seek(timeline, (int32_t)(share * length(timeline)));
    return true;
}

MatchRequest timeline_input(Timeline *timeline, const Input *input) {
    if (scrub(timeline, timeline->display->app, input)) {
        return REQUEST_NOTHING;
    }
    match_display_input(timeline->display, input, true);
    Action action = input->kind == INPUT_KEY_DOWN ? input->action : ACTION_NONE;
    int button = input_button(input);
    if (action == ACTION_SEEK_BACK || button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER) {
        seek(timeline, playhead(timeline) - SEEK_STEP);
    } else if (action == ACTION_SEEK_FORWARD || button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        seek(timeline, playhead(timeline) + SEEK_STEP);
    } else if (button == SDL_CONTROLLER_BUTTON_A) {
        match_display_toggle_pause(timeline->display);
    } else if (action == ACTION_TAKE_OVER || button == SDL_CONTROLLER_BUTTON_Y) {
        return can_take_over(timeline) ? REQUEST_TAKE_OVER : REQUEST_NOTHING;
    }
    return input_is_back(input) ? REQUEST_MENU : hud_request(input);
}

static void notice_the_end(Timeline *timeline) {
    MatchDisplay *display = timeline->display;
    const char *fault = match_fault(display->match);
    timeline->end_noticed = true;
    if (fault) {
        Error error;
        error_set(&error, NULL, 0, "%s", fault);
        app_report(display->app, &error);
    } else if (sim_of(timeline)->outcome == OUTCOME_PLAYING) {
        app_toast(display->app, "The recording ends here. Take over to play on");
    } else {
        match_display_start_finale(display);
    }
}

static int32_t last_sample_tick(const History *history) {
    return history->count > 0 ? history->samples[history->count - 1].tick : -1;
}

bool timeline_update(Timeline *timeline) {
    MatchDisplay *display = timeline->display;
    if (timeline->seeking && match_seek(display->match, timeline->target, SEEK_SECONDS)) {
        timeline->seeking = false;
        app_trace(display->app, "sought tick %d", sim_of(timeline)->tick);
    }
    bool plays = !timeline->seeking && !timeline->scrubbing;
    if (plays && !timeline->end_noticed && match_is_finished(display->match)) {
        notice_the_end(timeline);
    }
    const History *history = match_history(display->match);
    if (last_sample_tick(history) > last_sample_tick(&timeline->history)) {
        timeline->history = *history;
    }
    return plays;
}

static float timeline_x(const Timeline *timeline, Box box, int32_t tick) {
    return box.x + box.w * (float)tick / (float)max_i32(length(timeline), 1);
}

/* Each faction's troops, over the part of the replay that has been seen. */
static void draw_graph(const Timeline *timeline, const App *app, Box box) {
    const History *history = &timeline->history;
    int32_t most = 1;
    for (int i = 0; i < history->count; i++) {
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            most = max_i32(most, history->samples[i].troops[faction]);
        }
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        Vec last = {0};
        for (int i = 0; i < history->count && sim_of(timeline)->factions[faction].present; i++) {
            const HistorySample *sample = &history->samples[i];
            Vec at = {timeline_x(timeline, box, sample->tick),
                      box.y + box.h * (1 - (float)sample->troops[faction] / (float)most)};
            if (i > 0) {
                canvas_line(app->canvas, last, at, 1.2f, look_colour(app->settings.look, faction));
            }
            last = at;
        }
    }
}

static void draw_timeline(const Timeline *timeline, const App *app) {
    Canvas *canvas = app->canvas;
    Box box = timeline_box(app);
    float floor = box.y + box.h - 5;
    Vec reached = {timeline_x(timeline, box, sim_of(timeline)->tick), floor};
    Vec head = {timeline_x(timeline, box, playhead(timeline)), floor};
    Box panel = {box.x - 10, box.y - 2, box.w + 112, box.h + 4};
    canvas_rect(canvas, panel, 9, COLOUR_PANEL);
    canvas_frame(canvas, panel, 9, 1, COLOUR_EDGE);
    draw_graph(timeline, app, (Box){box.x, box.y + 3, box.w, box.h - 12});
    canvas_line(canvas, (Vec){box.x, floor}, (Vec){box.x + box.w, floor}, 2.5f, COLOUR_EDGE);
    canvas_line(canvas, (Vec){box.x, floor}, reached, 2.5f, COLOUR_TEXT_DIM);
    canvas_line(canvas, (Vec){head.x, box.y + 2}, head, 1.2f, COLOUR_WHITE);
    canvas_disc(canvas, head, 4.5f, COLOUR_WHITE);
    ShortText time = format_text("%s / %s", format_duration(playhead(timeline)).text,
                                 format_duration(length(timeline)).text);
    canvas_text(canvas, (Vec){box.x + box.w + 54, box_centre(box).y},
                (TextStyle){.size = 13, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE},
                !timeline->seeking || timeline->scrubbing ? time.text : "Seeking…");
}

MatchRequest timeline_run(Timeline *timeline) {
    App *app = timeline->display->app;
    draw_timeline(timeline, app);
    Box button = {app->width - 114, app->height - 46, 104, 38};
    return widget_button(app->widgets, button, "Take over",
                         can_take_over(timeline) ? BUTTON_PLAIN : BUTTON_DISABLED)
               ? REQUEST_TAKE_OVER
               : REQUEST_NOTHING;
}
