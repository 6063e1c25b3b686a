#include "view/seek_bar.h"

#include "match/seek.h"
#include "render/stars.h"
#include "ui/page.h"
#include "view/chance_graph.h"
#include "view/hud.h"
#include "view/moment_card.h"

enum { SEEK_STEP = 10 * TICKS_PER_SECOND, LONG_JUMP_TROOPS = 500000 };
enum { LINGERING_BEATS = 30 }; /* for which a turning point is still shown after it */

static const double SEEK_SECONDS = 0.04; /* of each frame */

/* On a narrow screen the graph has its row to itself, and the time and Take over go in one above.
 */
static const float UPPER_ROW = 54;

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
    return (Box){20, app->height - 52, app->width - (app_is_narrow(app) ? 40 : 244), 44};
}

/* The tick that it is at or is making for. */
static int32_t playhead(const SeekBar *bar) {
    return bar->seeking ? bar->target : sim_of(bar)->tick;
}

void seek_bar_seek(SeekBar *bar, int32_t tick) {
    bar->target = clamp_i32(tick, 0, length(bar));
    bar->seeking = true;
    bar->end_noticed = false;
    bar->display->finale.running = false;
    scene_forget(bar->display->scene);
}

int seek_bar_moment(const SeekBar *bar) {
    int32_t beat = playhead(bar) / TICKS_PER_BEAT;
    int index = bar->findings->explained ? bar->findings->moment_count - 1 : NO_MOMENT;
    while (index != NO_MOMENT && beat < moment_opens(&bar->findings->moments[index])) {
        index--;
    }
    return index != NO_MOMENT && beat <= bar->findings->moments[index].beat + LINGERING_BEATS
               ? index
               : NO_MOMENT;
}

/* After the last comes the first. */
static void seek_next_moment(SeekBar *bar) {
    const Findings *findings = bar->findings;
    if (!findings->explained || findings->moment_count == 0) {
        return;
    }
    int next = 0;
    while (next < findings->moment_count &&
           moment_opens(&findings->moments[next]) * TICKS_PER_BEAT <= playhead(bar)) {
        next++;
    }
    seek_bar_seek(bar,
                  moment_opens(&findings->moments[next % findings->moment_count]) * TICKS_PER_BEAT);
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
        seek_bar_seek(bar, bar->scrubbed_from);
    } else if (input->kind == INPUT_RELEASE || input->kind == INPUT_FINGER_UP) {
        bar->scrubbing = false;
    }
    if (!bar->scrubbing ||
        !(down || input->kind == INPUT_MOVE || input->kind == INPUT_FINGER_MOVE)) {
        return false;
    }
    double share = float_clamp((input->x - box.x) / box.w, 0, 1);
    seek_bar_seek(bar, (int32_t)(share * length(bar)));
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
        seek_bar_seek(bar, playhead(bar) - SEEK_STEP);
    } else if (action == ACTION_SEEK_FORWARD || button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        seek_bar_seek(bar, playhead(bar) + SEEK_STEP);
    } else if (action == ACTION_RUN_AHEAD || button == SDL_CONTROLLER_BUTTON_X) {
        seek_next_moment(bar);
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
    if (bar->seeking) {
        app_stir(display->app);
    }
    if (bar->seeking && seek_on(bar)) {
        bar->seeking = false;
        app_trace(display->app, "sought tick %d", sim_of(bar)->tick);
    }
    bool plays = !bar->seeking && !bar->scrubbing;
    if (plays && !bar->end_noticed && match_is_finished(display->match)) {
        notice_the_end(bar);
    }
    return plays;
}

static float seek_bar_x(const SeekBar *bar, Box box, int32_t tick) {
    return box.x + box.w * (float)tick / (float)max_i32(length(bar), 1);
}

static void draw_bar(const SeekBar *bar, const App *app) {
    Canvas *canvas = app->canvas;
    Box box = seek_bar_box(app);
    float floor = box.y + box.h - 5;
    Vec reached = {seek_bar_x(bar, box, sim_of(bar)->tick), floor};
    Vec head = {seek_bar_x(bar, box, playhead(bar)), floor};
    Box panel = {box.x - 10, box.y - 2, box.w + (app_is_narrow(app) ? 20 : 112), box.h + 4};
    footprints_add(canvas->footprints, panel, FOOTPRINT_CONTROL);
    canvas_rect(canvas, panel, 9, COLOUR_PANEL);
    canvas_frame(canvas, panel, 9, 1, COLOUR_EDGE);
    chance_graph_draw(app, (Box){box.x, box.y + 1, box.w, box.h - 8}, bar->findings,
                      seek_bar_moment(bar));
    canvas_line(canvas, (Vec){box.x, floor}, (Vec){box.x + box.w, floor}, 2.5f, COLOUR_EDGE);
    canvas_line(canvas, (Vec){box.x, floor}, reached, 2.5f, COLOUR_TEXT_DIM);
    canvas_line(canvas, (Vec){head.x, box.y + 2}, head, 1.2f, COLOUR_WHITE);
    canvas_disc(canvas, head, 4.5f, COLOUR_WHITE);
    ShortText time = format_text("%s / %s", format_duration(playhead(bar)).text,
                                 format_duration(length(bar)).text);
    canvas_text(
        canvas,
        app_is_narrow(app) ? (Vec){box.x + 40, box_centre(box).y - UPPER_ROW}
                           : (Vec){box.x + box.w + 54, box_centre(box).y},
        (TextStyle){.size = 13, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE, .max_width = 92},
        !bar->seeking || bar->scrubbing ? time.text : "Seeking…");
}

static float card_height(const App *app) {
    return app_target(app, 38) + 12 + (app_is_upright(app) ? 46 : 0);
}

float seek_bar_band(const App *app) {
    return card_height(app) + 8 + (app_is_narrow(app) ? UPPER_ROW : 0);
}

static MatchRequest run_moment(const SeekBar *bar, App *app, int index) {
    const Camera *camera = &bar->display->camera_control.camera;
    int32_t star = bar->findings->moments[index].cause.star;
    if (star != NO_STAR) {
        moment_card_point(app, camera_project(camera, sim_of(bar)->stars[star].at),
                          star_ring_radius(camera) + 14);
    }
    Box card = {10, app->height - 50 - seek_bar_band(app), app->width - 20, card_height(app)};
    widget_panel(app->widgets, card);
    card = box_inset(card, 6);
    Box buttons = page_aside(app, &card, 250, app_target(app, 38), 6);
    chance_graph_badge(app->canvas, box_centre(cut_left(&card, 26, 4)), index, true);
    canvas_text_in(app->canvas, card, 0.5f, (TextStyle){.size = 14, .colour = COLOUR_TEXT},
                   moment_card_words(&bar->findings->moments[index], app->settings.look).text);
    return moment_card_buttons(app, buttons);
}

MatchRequest seek_bar_run(SeekBar *bar) {
    App *app = bar->display->app;
    draw_bar(bar, app);
    int moment = bar->display->finale.running ? NO_MOMENT : seek_bar_moment(bar);
    MatchRequest request = moment == NO_MOMENT ? REQUEST_NOTHING : run_moment(bar, app, moment);
    Box button = {app->width - 114, app->height - 54 - (app_is_narrow(app) ? UPPER_ROW : 0), 104,
                  48};
    return widget_button(app->widgets, button, "Take over",
                         can_take_over(bar) ? BUTTON_PLAIN : BUTTON_DISABLED)
               ? REQUEST_TAKE_OVER
               : request;
}
