#include "view/replay_screen.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "replay/playback.h"
#include "ui/dialog.h"
#include "ui/format.h"
#include "view/help_screen.h"
#include "view/hud.h"

enum { NOT_SEEKING = -1, SEEK_STEP = 10 * TICKS_PER_SECOND };

static const double SEEK_SECONDS = 0.05; /* of each frame */

typedef struct ReplayScreen {
    Screen screen;
    Replay *replay;
    Playback *playback;
    MatchOpener *open;
    MatchDisplay display;
    History history; /* as far as the replay has ever been played */
    int32_t target;  /* the tick being sought, or NOT_SEEKING */
    bool scrubbing;  /* the pointer is down on the timeline */
    bool end_noticed;
    int32_t seats[DIALOG_CHOICES]; /* the factions that Take over offers, then 0 */
} ReplayScreen;

static const Sim *sim_of(const ReplayScreen *viewer) {
    return match_sim(viewer->display.match);
}

static Box timeline_box(const App *app) {
    return (Box){20, app->height - 44, app->width - 244, 34};
}

/* The tick that the viewer is at or is making for. */
static int32_t playhead(const ReplayScreen *viewer) {
    return viewer->target == NOT_SEEKING ? sim_of(viewer)->tick : viewer->target;
}

static void seek(ReplayScreen *viewer, int32_t tick) {
    viewer->target = clamp_i32(tick, 0, viewer->replay->info.ticks);
    viewer->end_noticed = false;
    viewer->display.finale.running = false;
    scene_forget(viewer->display.scene);
}

static void take_over(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    ReplayScreen *viewer = context;
    if (choice == DIALOG_CANCELLED || !viewer->seats[choice]) {
        return;
    }
    Error error;
    Match *match = playback_take_over(viewer->playback, viewer->seats[choice], &error);
    if (!match) {
        app_report(app, &error);
        return;
    }
    app_trace(app, "took over faction %d at tick %d", viewer->seats[choice], sim_of(viewer)->tick);
    app_pop(app);
    viewer->open(app, match);
}

static bool can_take_over(const ReplayScreen *viewer) {
    return sim_of(viewer)->outcome == OUTCOME_PLAYING && viewer->target == NOT_SEEKING;
}

static void offer_seats(ReplayScreen *viewer, App *app) {
    Dialog dialog = {.title = "Take over",
                     .text = "Which faction will you play, from this moment on?",
                     .answer = take_over,
                     .context = viewer};
    int count = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        const Faction *standing = &sim_of(viewer)->factions[faction];
        if (standing->present && !standing->out) {
            viewer->seats[count] = faction;
            dialog.choices[count++] = look_faction_name(app->settings.look, faction);
        }
    }
    viewer->seats[count] = 0;
    dialog.choices[count] = "Cancel";
    if (can_take_over(viewer)) {
        dialog_open(app, &dialog);
    }
}

/* True if the timeline took the input. */
static bool scrub(ReplayScreen *viewer, const App *app, const Input *input) {
    Box box = timeline_box(app);
    bool down = input->kind == INPUT_FINGER_DOWN ||
                (input->kind == INPUT_PRESS && input->button == SDL_BUTTON_LEFT);
    if (down && box_contains(box_inset(box, -10), (Vec){input->x, input->y})) {
        viewer->scrubbing = true;
    } else if (input->kind == INPUT_RELEASE || input->kind == INPUT_FINGER_UP ||
               input->kind == INPUT_CANCEL) {
        viewer->scrubbing = false;
    }
    if (!viewer->scrubbing ||
        !(down || input->kind == INPUT_MOVE || input->kind == INPUT_FINGER_MOVE)) {
        return false;
    }
    double share = float_clamp((input->x - box.x) / box.w, 0, 1);
    seek(viewer, (int32_t)(share * viewer->replay->info.ticks));
    return true;
}

static void answer_request(const ReplayScreen *viewer, App *app, HudRequest request) {
    if (request == HUD_HELP) {
        app_push(app, help_screen_create(true, sim_of(viewer)->cost));
    } else if (request == HUD_MENU) {
        app_pop(app);
    }
}

static void take_input(Screen *screen, App *app, const Input *input) {
    ReplayScreen *viewer = (ReplayScreen *)screen;
    if (scrub(viewer, app, input)) {
        return;
    }
    match_display_input(&viewer->display, input, true);
    Action action = input->kind == INPUT_KEY_DOWN ? input->action : ACTION_NONE;
    int button = input_button(input);
    if (action == ACTION_SEEK_BACK || button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER) {
        seek(viewer, playhead(viewer) - SEEK_STEP);
    } else if (action == ACTION_SEEK_FORWARD || button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        seek(viewer, playhead(viewer) + SEEK_STEP);
    } else if (action == ACTION_TAKE_OVER || button == SDL_CONTROLLER_BUTTON_Y) {
        offer_seats(viewer, app);
    } else if (button == SDL_CONTROLLER_BUTTON_A) {
        viewer->display.paused = !viewer->display.paused;
    } else {
        answer_request(viewer, app, input_is_back(input) ? HUD_MENU : hud_request(input));
    }
}

static bool tick(void *context) {
    return playback_tick(((ReplayScreen *)context)->playback);
}

static void notice_the_end(ReplayScreen *viewer, App *app) {
    viewer->end_noticed = true;
    if (playback_fault(viewer->playback)) {
        app_report(app, playback_fault(viewer->playback));
    } else if (sim_of(viewer)->outcome == OUTCOME_PLAYING) {
        app_toast(app, "The recording ends here. Take over to play on");
    } else {
        match_display_start_finale(&viewer->display);
    }
}

static int32_t last_sample_tick(const History *history) {
    return history->count > 0 ? history->samples[history->count - 1].tick : -1;
}

static void update(Screen *screen, App *app) {
    ReplayScreen *viewer = (ReplayScreen *)screen;
    MatchDisplay *display = &viewer->display;
    if (viewer->target != NOT_SEEKING &&
        playback_seek(viewer->playback, viewer->target, SEEK_SECONDS)) {
        viewer->target = NOT_SEEKING;
        app_trace(app, "sought tick %d", sim_of(viewer)->tick);
    }
    bool holding = viewer->target != NOT_SEEKING || viewer->scrubbing;
    match_display_update(display, holding ? NULL : tick, viewer);
    if (!holding && !viewer->end_noticed && playback_ended(viewer->playback)) {
        notice_the_end(viewer, app);
    }
    display->finale.running =
        display->finale.running && match_display_finale_age(display) < FINALE_LENGTH;
    const History *history = match_history(display->match);
    if (last_sample_tick(history) > last_sample_tick(&viewer->history)) {
        viewer->history = *history;
    }
}

static float timeline_x(const ReplayScreen *viewer, Box box, int32_t tick) {
    return box.x + box.w * (float)tick / (float)max_i32(viewer->replay->info.ticks, 1);
}

/* Each faction's troops, over the part of the replay that has been seen. */
static void draw_graph(const ReplayScreen *viewer, const App *app, Box box) {
    const History *history = &viewer->history;
    int32_t most = 1;
    for (int i = 0; i < history->count; i++) {
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            most = max_i32(most, history->samples[i].troops[faction]);
        }
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        Vec last = {0};
        for (int i = 0; i < history->count && sim_of(viewer)->factions[faction].present; i++) {
            const HistorySample *sample = &history->samples[i];
            Vec at = {timeline_x(viewer, box, sample->tick),
                      box.y + box.h * (1 - (float)sample->troops[faction] / (float)most)};
            if (i > 0) {
                canvas_line(app->canvas, last, at, 1.2f, look_colour(app->settings.look, faction));
            }
            last = at;
        }
    }
}

static void draw_timeline(const ReplayScreen *viewer, const App *app) {
    Canvas *canvas = app->canvas;
    Box box = timeline_box(app);
    float floor = box.y + box.h - 5;
    Vec reached = {timeline_x(viewer, box, sim_of(viewer)->tick), floor};
    Vec head = {timeline_x(viewer, box, playhead(viewer)), floor};
    Box panel = {box.x - 10, box.y - 2, box.w + 112, box.h + 4};
    canvas_rect(canvas, panel, 9, COLOUR_PANEL);
    canvas_frame(canvas, panel, 9, 1, COLOUR_EDGE);
    draw_graph(viewer, app, (Box){box.x, box.y + 3, box.w, box.h - 12});
    canvas_line(canvas, (Vec){box.x, floor}, (Vec){box.x + box.w, floor}, 2.5f, COLOUR_EDGE);
    canvas_line(canvas, (Vec){box.x, floor}, reached, 2.5f, COLOUR_TEXT_DIM);
    canvas_line(canvas, (Vec){head.x, box.y + 2}, head, 1.2f, COLOUR_WHITE);
    canvas_disc(canvas, head, 4.5f, COLOUR_WHITE);
    ShortText time = format_text("%s / %s", format_duration(playhead(viewer)).text,
                                 format_duration(viewer->replay->info.ticks).text);
    canvas_text(canvas, (Vec){box.x + box.w + 54, box_centre(box).y},
                (TextStyle){.size = 13, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE},
                viewer->target == NOT_SEEKING || viewer->scrubbing ? time.text : "Seeking…");
}

static void draw(Screen *screen, App *app) {
    ReplayScreen *viewer = (ReplayScreen *)screen;
    match_display_draw(&viewer->display);
    draw_timeline(viewer, app);
    Box button = {app->width - 114, app->height - 46, 104, 38};
    bool seize = widget_button(app->widgets, button, "Take over",
                               can_take_over(viewer) ? BUTTON_PLAIN : BUTTON_DISABLED);
    answer_request(viewer, app, hud_run(&viewer->display));
    if (seize) {
        offer_seats(viewer, app);
    }
}

static void pause_unattended(Screen *screen, App *app) {
    (void)app;
    ((ReplayScreen *)screen)->display.paused = true;
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    ReplayScreen *viewer = (ReplayScreen *)screen;
    match_display_close(&viewer->display);
    playback_destroy(viewer->playback);
    replay_destroy(viewer->replay);
    free(viewer);
}

static const ScreenType replay_type = {.name = "replay",
                                       .input = take_input,
                                       .update = update,
                                       .draw = draw,
                                       .unattended = pause_unattended,
                                       .destroy = destroy};

Screen *replay_screen_create(App *app, const char *path, int threads, MatchOpener *open,
                             Error *error) {
    Replay *replay = replay_load(path, error);
    if (!replay) {
        return NULL;
    }
    Playback *playback = playback_create(replay, threads, error);
    if (!playback) {
        replay_destroy(replay);
        return NULL;
    }
    playback_keep_snapshots(playback, PLAYBACK_SNAPSHOT_BYTES);
    if (!replay->info.whole) {
        app_report(app, &replay->damage);
    }
    ReplayScreen *viewer = memory_new(1, sizeof *viewer);
    viewer->screen.type = &replay_type;
    viewer->replay = replay;
    viewer->playback = playback;
    viewer->open = open;
    viewer->target = NOT_SEEKING;
    match_display_open(&viewer->display, app, playback_match(playback), 0);
    viewer->display.camera_control.foot = 18;
    return &viewer->screen;
}
