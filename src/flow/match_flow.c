#include "flow/match_flow.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "flow/match_keeper.h"
#include "flow/pause_screen.h"
#include "flow/show_me.h"
#include "flow/ways_back.h"
#include "map/map.h"
#include "match/scenario_setup.h"
#include "match/seek.h"
#include "ui/dialog.h"

typedef struct MatchFlow {
    Screen screen;
    GameMode mode;
    Match *match; /* NULL once it has been taken over */
    MatchView view;
    int32_t first_speed;
    char *first_tag; /* a rewound match loses its own */
    MatchKeeper keeper;
    SecondLook look;
    WaysBack ways;
    bool introduced;     /* the player knows who plays */
    const char *starved; /* what became of the match when memory ran out, or NULL */
    bool quit_unsaved;   /* the player has agreed to lose the match */

    Replay *replay;    /* that it follows, or NULL */
    Screen *replay_of; /* the flow that it was opened from, which a take-over ends */
} MatchFlow;

static void request(void *context, App *app, MatchRequest what) {
    MatchFlow *flow = context;
    const GameMode *mode = &flow->mode;
    if (what && flow->view.recording) {
        flow->look.moment = seek_bar_moment(&flow->view.seek_bar);
    }
    if (what && !(mode->answer && mode->answer(mode->context, app, &flow->screen, what))) {
        match_flow_answer(&flow->screen, app, what);
    }
}

/* A match that is being made from one of the first three. */
typedef struct Opening {
    MatchSetup setup;
    const char *save;
    const Replay *replay;
    Match *match;
    Error error;
} Opening;

static void open_match(void *context) {
    Opening *from = context;
    from->match = from->save     ? save_load(from->save, from->setup.threads, &from->error)
                  : from->replay ? replay_follow(from->replay, from->setup.threads, &from->error)
                                 : match_create(&from->setup, &from->error);
}

static Match *await_match(App *app, Opening from) {
    app_await(app, "Loading…", open_match, &from);
    if (!from.match) {
        app_report(app, &from.error);
    }
    return from.match;
}

Match *match_flow_new_match(App *app, MatchSetup setup) {
    setup.live = true;
    return await_match(app, (Opening){.setup = setup});
}

Match *match_flow_saved_match(App *app, const char *path) {
    return await_match(app, (Opening){.save = path});
}

Match *match_flow_again(const Screen *screen, App *app, MatchRequest what) {
    const MatchFlow *flow = (const MatchFlow *)screen;
    MatchSetup setup = match_setup(flow->match);
    setup.tag = flow->first_tag;
    setup.seed = what == REQUEST_RESTART ? setup.seed : match_fresh_seed();
    Match *match = match_flow_new_match(app, setup);
    if (match) {
        match_set_speed(match, flow->first_speed);
    }
    return match;
}

void match_flow_replace(Screen *flow, App *app, Screen *next) {
    app_pop_to(app, flow);
    app_replace(app, next);
}

bool match_flow_save(Screen *screen) {
    return match_keeper_save(&((MatchFlow *)screen)->keeper, SAVE_AUTOMATIC);
}

static void save_and_stay(MatchFlow *flow, App *app) {
    if (!match_keeper_saves(&flow->keeper)) {
        app_toast(app, "This match is not one that is saved");
    } else {
        match_keeper_save_and_stay(&flow->keeper);
    }
}

static void answer_resign(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    MatchFlow *flow = context;
    if (choice == 1) {
        app_pop_to(app, &flow->screen);
        match_order(flow->match, &(Order){.kind = ORDER_RESIGN, .faction = flow->view.asker});
        match_pause(flow->match, false);
    }
}

static void offer_resignation(MatchFlow *flow, App *app) {
    if (!flow->view.asker) {
        app_toast(app, "To resign, open the menu with the device that you play with");
        return;
    }
    ShortText title =
        format_text("Resign for %s?", look_faction_name(app->settings.look, flow->view.asker));
    dialog_open(app,
                &(Dialog){.title = flow->view.display.company ? title.text : "Resign this match?",
                          .text = "It ends in your defeat.",
                          .choices = {"Play on", "Resign"},
                          .answer = answer_resign,
                          .context = flow});
}

static void open_view(MatchFlow *flow, App *app, Match *match, const char *record) {
    flow->match = match;
    match_view_open(&flow->view, app, match, flow->mode.teaches);
    flow->view.ticked = flow->mode.ticked;
    flow->view.context = flow->mode.context;
    if (!flow->view.recording && !flow->view.in_room && match_sole_person(match)) {
        match_keep_snapshots(match, PLAY_SNAPSHOT_BYTES);
    }
    if (!flow->mode.practice) {
        match_keeper_open(&flow->keeper, &flow->view, record, flow->mode.continued);
    }
}

static void close_view(MatchFlow *flow) {
    second_look_end(&flow->look);
    match_keeper_close(&flow->keeper);
    match_view_close(&flow->view);
    match_destroy(flow->match);
}

/* The player's own match keeps its screen and its mode. A step keeps the view as well, and its
 * replay has all but those seconds of the old one, which goes. */
static void rewind_in_place(MatchFlow *flow, App *app, Match *match, bool steps) {
    CameraControl camera = flow->view.display.camera_control;
    double opened = flow->view.opened;
    app_pop_to(app, &flow->screen);
    if (steps) {
        match_keeper_discard(&flow->keeper);
    }
    close_view(flow);
    flow->mode.has_medals = false;
    flow->mode.continued &= steps;
    open_view(flow, app, match, NULL);
    match_view_await_order(&flow->view);
    if (steps) {
        flow->view.display.camera_control = camera;
        flow->view.opened = opened;
    }
    request(flow, app, REQUEST_REWOUND);
}

static MatchDisplay *go_on(void *context, App *app, Match *match, WayBack way) {
    MatchFlow *flow = context, *own = flow->replay_of ? (MatchFlow *)flow->replay_of : flow;
    bool shows = way == WAY_SHOW_ME;
    if (!shows && way != WAY_TAKE_OVER && !own->view.in_room && match_people(own->match) > 0) {
        rewind_in_place(own, app, match, way == WAY_STEP);
        return &own->view.display;
    }
    flow->match = way == WAY_TAKE_OVER ? NULL : flow->match;
    MatchFlow *next =
        (MatchFlow *)match_flow_create(app, match, shows ? &show_me_mode : &(GameMode){0});
    if (!shows) {
        match_view_await_order(&next->view);
    }
    if (shows || (own->match && match_has_peers(own->match))) {
        app_push(app, &next->screen); /* the review, or the room, stays underneath */
    } else {
        match_flow_replace(&own->screen, app, &next->screen);
    }
    return &next->view.display;
}

static void watch_replay(MatchFlow *flow, App *app, int32_t beat) {
    Error error;
    if (!recorder_finish(flow->keeper.recorder, &error)) {
        app_report(app, &error);
    }
    Screen *viewer = match_flow_watch_file(app, recorder_path(flow->keeper.recorder),
                                           match_setup(flow->match).threads);
    if (!viewer) {
        return;
    }
    ((MatchFlow *)viewer)->replay_of = match_has_peers(flow->match) ? NULL : &flow->screen;
    if (beat > 0) {
        seek_bar_seek(&((MatchFlow *)viewer)->view.seek_bar, beat * TICKS_PER_BEAT);
    }
    app_push(app, viewer);
}

void match_flow_show_results(Screen *screen, App *app, Results results) {
    MatchFlow *flow = (MatchFlow *)screen;
    second_look_begin(&flow->look, app, flow->match);
    results.match = flow->match;
    results.review = flow->look.review;
    results.moment = &flow->look.moment;
    results.has_medals = flow->mode.has_medals;
    results.has_replay = flow->keeper.recorder != NULL;
    results.quits |= !app_below(app, screen);
    results.choose = request;
    results.context = flow;
    app_push(app, results_screen_create(&results));
    app_interrupt(app);
}

static void play_again(Screen *flow, App *app, MatchRequest what) {
    Match *match = match_flow_again(flow, app, what);
    if (match) {
        match_flow_replace(flow, app, match_flow_create(app, match, &(GameMode){0}));
    }
}

static void leave(Screen *flow, App *app) {
    app_pop_to(app, flow);
    app_pop(app);
}

void match_flow_answer(Screen *screen, App *app, MatchRequest what) {
    MatchFlow *flow = (MatchFlow *)screen;
    switch (what) {
    case REQUEST_MENU:
        app_push(app, pause_screen_create(&(PauseMenu){
                          flow->match, match_keeper_saves(&flow->keeper), request, flow}));
        break;
    case REQUEST_SAVE:
        save_and_stay(flow, app);
        break;
    case REQUEST_RESIGN:
        offer_resignation(flow, app);
        break;
    case REQUEST_TAKE_OVER:
        ways_back_take_over(&flow->ways, app);
        break;
    case REQUEST_STEP_BACK:
        ways_back_step(&flow->ways, app, flow->mode.has_medals);
        break;
    case REQUEST_RETRY:
    case REQUEST_SHOW_ME:
        ways_back_retry(&flow->ways, app, what == REQUEST_RETRY ? WAY_RETRY : WAY_SHOW_ME);
        break;
    case REQUEST_DECIDED:
        match_keeper_drop_save(&flow->keeper);
        second_look_begin(&flow->look, app, flow->match);
        break;
    case REQUEST_RESULTS:
        match_flow_show_results(screen, app, (Results){0});
        break;
    case REQUEST_RESTART:
    case REQUEST_REMATCH:
        play_again(screen, app, what);
        break;
    case REQUEST_REPLAY:
    case REQUEST_WATCH_MOMENT:
        watch_replay(flow, app,
                     what == REQUEST_REPLAY ? 0 : moment_opens(match_flow_moment(screen)));
        break;
    case REQUEST_WATCH_ON:
        app_pop_to(app, screen);
        break;
    case REQUEST_SAVE_AND_QUIT:
    case REQUEST_LEAVE:
        if (what == REQUEST_LEAVE) {
            leave(screen, app);
        } else if (match_keeper_save(&flow->keeper, SAVE_DELIBERATE)) {
            app_confirm_stored(app, "");
            leave(screen, app);
        }
        break;
    default:
        break;
    }
}

static void take_input(Screen *screen, App *app, const Input *input) {
    MatchFlow *flow = (MatchFlow *)screen;
    bool offered = flow->mode.input && !flow->view.display.finale.running;
    if (!offered || !flow->mode.input(flow->mode.context, &flow->view, input)) {
        request(flow, app, match_view_input(&flow->view, input));
    }
}

/* The match waits until the player has read it. */
static bool name_missing_rivals(MatchFlow *flow, App *app) {
    MatchSetup setup = match_setup(flow->match);
    Error notice;
    flow->introduced = true;
    if (!setup_lacks_rival(&setup, &notice)) {
        return false;
    }
    error_print(&notice);
    app_trace(app, "report %s", notice.text);
    dialog_open(app,
                &(Dialog){.title = "A rival is missing", .text = notice.text, .choices = {"Play"}});
    return true;
}

static void answer_starved(App *app, void *context, int choice, const char *entry) {
    (void)choice, (void)entry;
    request(context, app, REQUEST_LEAVE);
}

/* Its next update tells the player. */
static void watch_memory(MatchFlow *flow, App *app) {
    if (flow->starved) {
        return;
    }
    if (!memory_keep_spare()) {
        match_starve(flow->match);
    }
    if (match_starvation(flow->match)) {
        flow->starved = match_keeper_store_starved(&flow->keeper);
        fprintf(stderr, "starbeat: %s\n%s\n", match_starvation(flow->match), flow->starved);
        app_trace(app, "report %s", match_starvation(flow->match));
    }
}

static void update(Screen *screen, App *app) {
    MatchFlow *flow = (MatchFlow *)screen;
    if (!flow->introduced && name_missing_rivals(flow, app)) {
        return;
    }
    if (flow->starved) {
        dialog_open(app, &(Dialog){.title = "Out of memory",
                                   .text = flow->starved,
                                   .choices = {"OK"},
                                   .answer = answer_starved,
                                   .context = flow});
        return;
    }
    MatchRequest what = match_view_update(&flow->view);
    match_keeper_update(&flow->keeper);
    request(flow, app, what);
}

/* The other machines do not wait for a menu. */
static void run_unseen(Screen *screen, App *app) {
    MatchFlow *flow = (MatchFlow *)screen;
    if (match_has_peers(flow->match) && app_top(app) != screen) {
        match_view_run_ticks(&flow->view);
        match_keeper_update(&flow->keeper);
    }
    match_keeper_watch_save(&flow->keeper);
    second_look_work(&flow->look, app,
                     flow->view.seek_bar.large && !match_display_paused(&flow->view.display));
    watch_memory(flow, app);
}

static void draw(Screen *screen, App *app) {
    MatchFlow *flow = (MatchFlow *)screen;
    match_display_draw(&flow->view.display);
    /* A replay's standings stay in sight, for whoever is choosing a faction to take over. */
    if (app_top(app) != screen && !flow->view.recording) {
        return;
    }
    MatchRequest what = match_view_run_hud(&flow->view);
    if (flow->mode.draw && !flow->view.display.finale.running) {
        flow->mode.draw(flow->mode.context, &flow->view);
    }
    match_view_draw_floating(&flow->view);
    request(flow, app, what);
}

static void pause_unattended(Screen *screen, App *app) {
    Match *match = match_flow_match(screen);
    if (!match_has_peers(match)) {
        match_pause(match, true);
        app_trace(app, "paused");
    }
}

static void keep(Screen *screen, App *app) {
    (void)app;
    match_flow_save(screen);
}

static void answer_unsaved(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    MatchFlow *flow = context;
    flow->quit_unsaved = choice == 1;
    if (flow->quit_unsaved) {
        app_quit(app);
    }
}

/* Asking to quit a second time, with the question still open, is an answer too. */
static bool may_quit(Screen *screen, App *app) {
    MatchFlow *flow = (MatchFlow *)screen;
    if (flow->quit_unsaved || match_flow_save(screen)) {
        return true;
    }
    flow->quit_unsaved = true;
    dialog_open(app, &(Dialog){.title = "The match could not be saved",
                               .text = "If you quit now, you will not be able to continue it.",
                               .choices = {"Stay", "Quit anyway"},
                               .answer = answer_unsaved,
                               .context = flow});
    return false;
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    MatchFlow *flow = (MatchFlow *)screen;
    if (flow->mode.release) {
        flow->mode.release(flow->mode.context, screen);
    }
    close_view(flow);
    free(flow->first_tag);
    replay_destroy(flow->replay);
    free(flow);
}

static const ScreenType match_type = {.name = "match",
                                      .input = take_input,
                                      .update = update,
                                      .draw = draw,
                                      .unattended = pause_unattended,
                                      .may_quit = may_quit,
                                      .keep = keep,
                                      .background = run_unseen,
                                      .destroy = destroy};

static const ScreenType replay_type = {.name = "replay",
                                       .input = take_input,
                                       .update = update,
                                       .draw = draw,
                                       .unattended = pause_unattended,
                                       .background = run_unseen,
                                       .destroy = destroy};

Screen *match_flow_create(App *app, Match *match, const GameMode *mode) {
    MatchFlow *flow = memory_new(1, sizeof *flow);
    flow->screen.type = &match_type;
    flow->mode = *mode;
    flow->ways = (WaysBack){&flow->view, &flow->look, go_on, .context = flow};
    flow->first_speed = match_clock(match).speed;
    flow->first_tag = text_copy(match_setup(match).tag);
    if (*match_map(match)->warning.text) {
        app_report(app, &match_map(match)->warning);
    }
    open_view(flow, app, match, mode->record);
    return &flow->screen;
}

Screen *match_flow_watch(App *app, Replay *replay, int threads) {
    Match *match = await_match(app, (Opening){.setup.threads = threads, .replay = replay});
    if (!match) {
        replay_destroy(replay);
        return NULL;
    }
    if (replay->info.damaged) {
        app_report(app, &replay->flaw);
    } else if (!replay->info.whole) {
        app_toast(app, "This replay was cut short at %s", format_duration(replay->info.ticks).text);
    }
    Screen *screen = match_flow_create(app, match, &(GameMode){.practice = true});
    screen->type = &replay_type;
    MatchFlow *flow = (MatchFlow *)screen;
    flow->replay = replay;
    second_look_begin(&flow->look, app, match);
    flow->view.seek_bar.findings = review_findings(flow->look.review);
    return screen;
}

Screen *match_flow_watch_file(App *app, const char *path, int threads) {
    Error error;
    Replay *replay = save_or_replay_load(path, &error);
    if (!replay) {
        app_report(app, &error);
    }
    return replay ? match_flow_watch(app, replay, threads) : NULL;
}

Match *match_flow_match(const Screen *flow) {
    return ((const MatchFlow *)flow)->match;
}

const char *match_flow_replay_path(const Screen *screen) {
    const MatchFlow *flow = (const MatchFlow *)screen;
    return flow->keeper.recorder ? recorder_path(flow->keeper.recorder) : NULL;
}

const TurningPoint *match_flow_moment(const Screen *screen) {
    const SecondLook *look = &((const MatchFlow *)screen)->look;
    return &review_findings(look->review)->moments[look->moment];
}

void match_flow_close_up(Screen *screen, Point at) {
    camera_control_close_up(&((MatchFlow *)screen)->view.display.camera_control, at);
}
