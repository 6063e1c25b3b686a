#include "view/seek_bar.h"

#include "match/seek.h"
#include "view/hud.h"

enum { SEEK_STEP = 10 * TICKS_PER_SECOND, LONG_JUMP_TROOPS = 500000 };

static const double SEEK_SECONDS = 0.04; /* of each frame */

void seek_bar_open(SeekBar *bar, MatchDisplay *display) {
    *bar = (SeekBar){.display = display};
    match_keep_snapshots(display->match, SEEK_SNAPSHOT_BYTES);
}

static const Sim *sim_of(const SeekBar *bar) {
    return match_sim(bar->display->match);
}

static int32_t length(const SeekBar *bar) {
    return match_followed(bar->display->match)->ticks;
}

static Box seek_bar_box(const App *app) {
    return (Box){20, app->height - 44, app->width - 244, 34};
}

/* The tick that it is at or is making for. */
static int32_t playhead(const SeekBar *bar) {
    return bar->seeking ? bar->target : sim_of(bar)->tick;
}

static void seek(SeekBar *bar, int32_t tick) {
    bar->target = clamp_i32(tick, 0, length(bar));
    bar->seeking = true;
    bar->end_noticed = false;
    bar->display->finale.running = false;
    scene_forget(bar->display->scene);
}

static bool can_take_over(const SeekBar *bar) {
    return sim_of(bar)->outcome == OUTCOME_PLAYING && !bar->seeking;
}

/* True if the seek bar took the input. */
static bool scrub(SeekBar *bar, const App *app, const Input *input) {
    Box box = seek_bar_box(app);
    bool down = input->kind == INPUT_FINGER_DOWN ||
                (input->kind == INPUT_PRESS && input->button == SDL_BUTTON_LEFT);
    if (down && box_contains(box_inset(box, -10), (Vec){input->x, input->y})) {
        bar->scrubbed_from = bar->scrubbing ? bar->scrubbed_from : playhead(bar);
        bar->scrubbing = true;
    } else if (input->kind == INPUT_CANCEL && bar->scrubbing) {
        bar->scrubbing = false;
        seek(bar, bar->scrubbed_from);
    } else if (input->kind == INPUT_RELEASE || input->kind == INPUT_FINGER_UP) {
        bar->scrubbing = false;
    }
    if (!bar->scrubbing ||
        !(down || input->kind == INPUT_MOVE || input->kind == INPUT_FINGER_MOVE)) {
        return false;
    }
    double share = float_clamp((input->x - box.x) / box.w, 0, 1);
    seek(bar, (int32_t)(share * length(bar)));
    return true;
}

MatchRequest seek_bar_input(SeekBar *bar, const Input *input) {
    if (scrub(bar, bar->display->app, input)) {
        return REQUEST_NOTHING;
    }
    match_display_input(bar->display, input, true);
    Action action = input->kind == INPUT_KEY_DOWN ? input->action : ACTION_NONE;
    int button = input_button(input);
    if (action == ACTION_SEEK_BACK || button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER) {
        seek(bar, playhead(bar) - SEEK_STEP);
    } else if (action == ACTION_SEEK_FORWARD || button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        seek(bar, playhead(bar) + SEEK_STEP);
    } else if (button == SDL_CONTROLLER_BUTTON_A) {
        match_display_toggle_pause(bar->display);
    } else if (action == ACTION_TAKE_OVER || button == SDL_CONTROLLER_BUTTON_Y) {
        return can_take_over(bar) ? REQUEST_TAKE_OVER : REQUEST_NOTHING;
    }
    return input_is_back(input) ? REQUEST_MENU : hud_request(input);
}

static void notice_the_end(SeekBar *bar) {
    MatchDisplay *display = bar->display;
    const char *fault = match_fault(display->match);
    bar->end_noticed = true;
    if (fault) {
        Error error;
        error_set(&error, NULL, 0, "%s", fault);
        app_report(display->app, &error);
    } else if (sim_of(bar)->outcome == OUTCOME_PLAYING) {
        app_toast(display->app, "The recording ends here. Take over to play on");
    } else {
        match_display_start_finale(display);
    }
}

static int32_t last_sample_tick(const History *history) {
    return history->count > 0 ? history->samples[history->count - 1].tick : -1;
}

static void jump(void *context) {
    SeekBar *bar = context;
    match_seek(bar->display->match, bar->target, 0);
}

/* True once it is there. Long jumps would flicker under a moving pointer, so they wait for its
 * release. */
static bool seek_on(SeekBar *bar) {
    MatchDisplay *display = bar->display;
    if (!bar->large || !match_seek_jumps(display->match, bar->target)) {
        return match_seek(display->match, bar->target, SEEK_SECONDS);
    }
    if (!bar->scrubbing) {
        app_await(display->app, "Seeking…", jump, bar);
    }
    return false;
}

bool seek_bar_update(SeekBar *bar) {
    MatchDisplay *display = bar->display;
    bar->large |= sim_of(bar)->peak_troops >= LONG_JUMP_TROOPS;
    if (bar->seeking && seek_on(bar)) {
        bar->seeking = false;
        app_trace(display->app, "sought tick %d", sim_of(bar)->tick);
    }
    bool plays = !bar->seeking && !bar->scrubbing;
    if (plays && !bar->end_noticed && match_is_finished(display->match)) {
        notice_the_end(bar);
    }
    const History *history = match_history(display->match);
    if (last_sample_tick(history) > last_sample_tick(&bar->history)) {
        bar->history = *history;
    }
    return plays;
}

static float seek_bar_x(const SeekBar *bar, Box box, int32_t tick) {
    return box.x + box.w * (float)tick / (float)max_i32(length(bar), 1);
}

/* Each faction's troops, over the part of the replay that has been seen. */
static void draw_graph(const SeekBar *bar, const App *app, Box box) {
    const History *history = &bar->history;
    int32_t most = 1;
    for (int i = 0; i < history->count; i++) {
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            most = max_i32(most, history->samples[i].troops[faction]);
        }
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        Vec last = {0};
        for (int i = 0; i < history->count && sim_of(bar)->factions[faction].present; i++) {
            const HistorySample *sample = &history->samples[i];
            Vec at = {seek_bar_x(bar, box, sample->tick),
                      box.y + box.h * (1 - (float)sample->troops[faction] / (float)most)};
            if (i > 0) {
                canvas_line(app->canvas, last, at, 1.2f, look_colour(app->settings.look, faction));
            }
            last = at;
        }
    }
}

static void draw_bar(const SeekBar *bar, const App *app) {
    Canvas *canvas = app->canvas;
    Box box = seek_bar_box(app);
    float floor = box.y + box.h - 5;
    Vec reached = {seek_bar_x(bar, box, sim_of(bar)->tick), floor};
    Vec head = {seek_bar_x(bar, box, playhead(bar)), floor};
    Box panel = {box.x - 10, box.y - 2, box.w + 112, box.h + 4};
    footprints_add(canvas->footprints, panel, FOOTPRINT_CONTROL);
    canvas_rect(canvas, panel, 9, COLOUR_PANEL);
    canvas_frame(canvas, panel, 9, 1, COLOUR_EDGE);
    draw_graph(bar, app, (Box){box.x, box.y + 3, box.w, box.h - 12});
    canvas_line(canvas, (Vec){box.x, floor}, (Vec){box.x + box.w, floor}, 2.5f, COLOUR_EDGE);
    canvas_line(canvas, (Vec){box.x, floor}, reached, 2.5f, COLOUR_TEXT_DIM);
    canvas_line(canvas, (Vec){head.x, box.y + 2}, head, 1.2f, COLOUR_WHITE);
    canvas_disc(canvas, head, 4.5f, COLOUR_WHITE);
    ShortText time = format_text("%s / %s", format_duration(playhead(bar)).text,
                                 format_duration(length(bar)).text);
    canvas_text(
        canvas, (Vec){box.x + box.w + 54, box_centre(box).y},
        (TextStyle){.size = 13, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE, .max_width = 92},
        !bar->seeking || bar->scrubbing ? time.text : "Seeking…");
}

MatchRequest seek_bar_run(SeekBar *bar) {
    App *app = bar->display->app;
    draw_bar(bar, app);
    Box button = {app->width - 114, app->height - 46, 104, 38};
    return widget_button(app->widgets, button, "Take over",
                         can_take_over(bar) ? BUTTON_PLAIN : BUTTON_DISABLED)
               ? REQUEST_TAKE_OVER
               : REQUEST_NOTHING;
}
