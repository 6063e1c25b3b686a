#include "view/match_view.h"

#include "command/devices.h"
#include "render/stars.h"
#include "ui/floating.h"
#include "view/help_screen.h"
#include "view/hud.h"

enum {
    FINALE_SKIPPABLE = 3, /* before this many beats, a click is still part of the battle */
    HINT_TICKS = 90 * TICKS_PER_SECOND,
    INTRODUCTION_BEATS = 24,
    HOME_BEATS = 10, /* for which the player's stars are pointed out */
};

bool match_view_in_command(const MatchView *view) {
    return view->people.count > 0 && !view->decided;
}

static void toggle_run_ahead(MatchDisplay *display) {
    if (display->ahead.running && !match_display_paused(display)) {
        display->ahead.running = false;
    } else if (display->solo) {
        run_ahead_start(&display->ahead, display->match, display->faction);
        match_pause(display->match, false);
        app_trace(display->app, "running ahead");
    }
}

static void halt_if_needed(MatchView *view) {
    MatchDisplay *display = &view->display;
    const char *reason = view->people.players[0].interrupted
                             ? "A plan has stopped"
                             : run_ahead_reason(&display->ahead, display->match, display->faction);
    if (reason) {
        display->ahead.running = false;
        display->halted_for = reason;
        display->halted_at = display->app->now;
        audio_cue(display->app->audio, CUE_CONFIRM, 0);
        app_trace(display->app, "halted at tick %d: %s", match_sim(display->match)->tick, reason);
    }
}

/* A device that has no seat speaks for the seat that has no device. */
static void note_asker(MatchView *view, const Input *input) {
    const PlayerInput *player = people_behind(&view->people, input);
    player = player ? player : people_absent(&view->people);
    view->asker = player ? player->selection.faction : 0;
}

/* Answers what it can by itself, and passes on the rest. `input` is what made the request. */
static MatchRequest answer(MatchView *view, MatchRequest request, const Input *input) {
    MatchDisplay *display = &view->display;
    if (request == REQUEST_MENU || request == REQUEST_RESIGN) {
        note_asker(view, input);
    }
    if (request == REQUEST_RUN_AHEAD) {
        toggle_run_ahead(display);
    } else if (request == REQUEST_HELP) {
        app_push(display->app,
                 help_screen_create(view->recording, match_sim(display->match)->cost));
    } else if (request == REQUEST_MENU && view->recording) {
        return REQUEST_LEAVE;
    } else if (request == REQUEST_MENU && display->finale.running) {
        display->finale.start = display->app->beat - FINALE_LENGTH;
    } else {
        return request;
    }
    return REQUEST_NOTHING;
}

static bool asks_for_alert(const Input *input) {
    return (input->kind == INPUT_KEY_DOWN && input->action == ACTION_SHOW_ALERT) ||
           (input->kind == INPUT_PAD_DOWN && input->button == SDL_CONTROLLER_BUTTON_LEFTSTICK);
}

/* What only someone in command can ask for. */
static MatchRequest player_request(const PlayerInput *player, const Input *input) {
    Action action = input_action(input);
    bool ahead = action == ACTION_RUN_AHEAD ||
                 (input_button(input) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                  player_input_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER));
    bool back = action == ACTION_SEEK_BACK ||
                (input_button(input) == SDL_CONTROLLER_BUTTON_DPAD_LEFT &&
                 player_input_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER));
    return ahead                     ? REQUEST_RUN_AHEAD
           : back                    ? REQUEST_STEP_BACK
           : action == ACTION_SAVE   ? REQUEST_SAVE
           : action == ACTION_RESIGN ? REQUEST_RESIGN
                                     : REQUEST_NOTHING;
}

static bool skips_finale(const MatchView *view, const Input *input) {
    return view->display.finale.running &&
           match_display_finale_age(&view->display) > FINALE_SKIPPABLE &&
           (input_is_click(input) || input->kind == INPUT_PAD_DOWN ||
            (input->kind == INPUT_KEY_DOWN && !input->repeat));
}

static MatchRequest take_input(MatchView *view, const Input *input) {
    MatchDisplay *display = &view->display;
    const Sim *sim = match_sim(display->match);
    if (skips_finale(view, input)) {
        return REQUEST_MENU;
    }
    bool in_command = match_view_in_command(view), taken = false;
    if (in_command && people_input(&view->people, input)) {
        return REQUEST_NOTHING;
    }
    PlayerInput *player = in_command ? people_behind(&view->people, input) : NULL;
    if (player) {
        MatchRequest request = player_request(player, input);
        if (request ||
            (devices_input_steps_share(player, input) && devices_take_input(player, input))) {
            return request;
        }
        player->paused = match_display_paused(display);
        taken = devices_take_input(player, input);
        /* Whoever reaches for their troops wants time to use them. */
        display->ahead.running &= player->gesture == GESTURE_NONE;
    }
    match_display_input(display, input, !taken);
    if (display->faction && asks_for_alert(input) && alerts_latest(&view->alerts, sim) != NO_STAR) {
        camera_control_look_at(&display->camera_control,
                               sim->stars[alerts_latest(&view->alerts, sim)].at);
    }
    return hud_request(input);
}

MatchRequest match_view_input(MatchView *view, const Input *input) {
    pointing_input(&view->pointing, view->display.app, input);
    return answer(
        view, view->recording ? seek_bar_input(&view->seek_bar, input) : take_input(view, input),
        input);
}

static void announce_departures(const MatchView *view, const Sim *sim) {
    App *app = view->display.app;
    for (int32_t i = 0; i < sim->event_count && sim->outcome == OUTCOME_PLAYING; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_OUT && event->faction != view->display.faction) {
            app_toast(app, "%s %s", look_faction_name(app->settings.look, event->faction),
                      sim->factions[event->faction].resigned ? "resigns" : "is out");
        }
    }
}

static void observe_tick(void *context) {
    MatchView *view = context;
    const Sim *sim = match_sim(view->display.match);
    announce_departures(view, sim);
    if (match_view_in_command(view)) {
        people_observe(&view->people);
        alerts_observe(&view->alerts, sim);
    }
    if (view->display.ahead.running) {
        halt_if_needed(view);
    }
    if (view->ticked) {
        view->ticked(view->context, view->display.match);
    }
}

static void lay_out(MatchView *view) {
    float raised = view->recording ? seek_bar_band(view->display.app) : 0;
    view->bands = view->teaches ? bands_for_lesson(&view->display)
                                : bands_lay_out(&view->display, raised, view->in_room);
    view->display.camera_control.margins = view->bands.margins;
}

void match_view_run_ticks(MatchView *view) {
    lay_out(view);
    bool holds = view->recording && !seek_bar_update(&view->seek_bar);
    match_display_update(&view->display, holds, observe_tick, view);
}

/* True if the match has just been decided for the player. */
static bool notice_the_end(MatchView *view) {
    MatchDisplay *display = &view->display;
    const Sim *sim = match_sim(display->match);
    bool over = sim->outcome != OUTCOME_PLAYING;
    bool lost = display->faction && sim->factions[display->faction].out;
    bool decided = (over || lost) && !view->decided;
    if ((decided || (over && !view->ended)) && !display->finale.running) {
        match_display_start_finale(display);
    }
    view->ended = over;
    view->decided |= decided;
    return decided;
}

void match_view_await_order(MatchView *view) {
    view->display.awaits = !view->display.company;
    view->people.waiting = false;
    view->orders_before = match_log(view->display.match)->order_count;
    match_pause(view->display.match, true);
}

static void start_on_first_order(MatchView *view) {
    MatchDisplay *display = &view->display;
    if (match_log(display->match)->order_count > view->orders_before ||
        match_plans(display->match, display->faction)->count > 0) {
        match_pause(display->match, false);
    }
    display->awaits = match_display_paused(display);
    if (!display->awaits) {
        app_trace(display->app, "clock starts");
    } else if (match_sim(display->match)->tick == 0) {
        /* The map is still being introduced. */
        view->opened += 2 * floor((display->app->beat - view->opened) / 2);
    }
}

MatchRequest match_view_update(MatchView *view) {
    MatchDisplay *display = &view->display;
    if (display->awaits) {
        start_on_first_order(view);
    }
    if (view->people.count > 0 && match_people(display->match) == 0) { /* they gave up their seat */
        people_close(&view->people);
        people_open(&view->people, display);
        display->faction = view->asker = 0;
    }
    if (match_view_in_command(view)) {
        people_update(&view->people);
    }
    if (!display->awaits && display->app->beat < view->opened + INTRODUCTION_BEATS) {
        app_stir(display->app); /* the briefing has yet to fade */
    }
    match_view_run_ticks(view);
    bool decided = !view->recording && notice_the_end(view);
    display->solo =
        match_view_in_command(view) && !display->company && !match_has_peers(display->match);
    display->ahead.running &= display->solo;
    if (decided) {
        return REQUEST_DECIDED;
    }
    if (!display->finale.running || match_display_finale_age(display) < FINALE_LENGTH) {
        return REQUEST_NOTHING;
    }
    display->finale.running = false;
    /* Whoever stays after their defeat is an onlooker. */
    display->faction = view->ended ? display->faction : 0;
    return view->recording ? REQUEST_NOTHING : REQUEST_RESULTS;
}

/* Rings close in on the player's stars, so that they know at once which side is theirs. */
static void point_out_home(const MatchView *view, const App *app) {
    const Sim *sim = match_sim(view->display.match);
    const Camera *camera = &view->display.camera_control.camera;
    float age = (float)(app->beat - view->opened);
    float opacity = float_clamp((HOME_BEATS - age) / 2, 0, 1);
    float left = 1 - (float)fmod(app->beat / 2, 1);
    float radius = GARRISON_RADIUS * camera->zoom + 8;
    Colour colour = colour_fade(look_colour(app->settings.look, view->display.faction), opacity);
    bool named = false;
    for (int32_t i = 0; i < sim->star_count && opacity > 0; i++) {
        if (sim->stars[i].owner != view->display.faction) {
            continue;
        }
        Vec at = camera_project(camera, sim->stars[i].at);
        star_draw_outline(app->canvas, at, radius + 20 * left * left, 1.5f,
                          colour_fade(colour, 3 * left * (1 - left)));
        if (!named && box_contains(canvas_box(app->canvas), at)) {
            Colour pale = colour_mix(colour, colour_fade(COLOUR_WHITE, opacity), 0.5f);
            Box tag = floating_box(app->canvas, (Box){at.x - radius - 66, at.y - 10, 44, 20});
            canvas_text(app->canvas, box_centre(tag),
                        (TextStyle){16, pale, ALIGN_CENTRE, true, 2, 0}, "YOU");
            named = true;
        }
    }
}

static void introduce_map(const MatchView *view, App *app) {
    float age = (float)(app->beat - view->opened);
    app->canvas->opacity = float_clamp((INTRODUCTION_BEATS - age) / 3, 0, 1);
    bands_draw_briefing(&view->bands, &view->display);
    app->canvas->opacity = 1;
}

MatchRequest match_view_run_hud(MatchView *view) {
    MatchDisplay *display = &view->display;
    App *app = display->app;
    const Sim *sim = match_sim(display->match);
    if (match_view_in_command(view)) {
        if (!view->teaches && display->camera_control.fitted && !display->timings.shown &&
            !display->reminds_until && app->beat < view->opened + INTRODUCTION_BEATS) {
            introduce_map(view, app);
        }
        people_draw_orders(&view->people);
        alerts_run(&view->alerts, sim, app, &display->camera_control);
        people_run_bars(&view->people, !view->teaches && sim->tick < HINT_TICKS);
    }
    MatchRequest below = view->recording ? seek_bar_run(&view->seek_bar) : REQUEST_NOTHING;
    MatchRequest above = hud_run(display);
    return answer(view, above ? above : below, &(Input){.kind = INPUT_PRESS});
}

void match_view_draw_floating(MatchView *view) {
    MatchDisplay *display = &view->display;
    if (match_view_in_command(view) && !view->teaches && display->faction) {
        point_out_home(view, display->app);
    }
    if (!display->finale.running) {
        hud_draw_notices(display);
    }
    if (match_view_in_command(view)) {
        people_draw_cursors(&view->people);
    }
    const PlayerInput *player = match_view_in_command(view) ? view->people.players : NULL;
    if (player && player_input_device(player) == DEVICE_PAD) {
        pointing_place(&view->pointing, player->cursor);
    }
    if (!display->finale.running && match_sim(display->match)->outcome == OUTCOME_PLAYING) {
        pointing_draw(&view->pointing, display, player && player_input_has_selection(player));
    }
}

static void look_at_home(MatchDisplay *display) {
    const Sim *sim = match_sim(display->match);
    for (int32_t i = 0; display->faction && i < sim->star_count; i++) {
        if (sim->stars[i].owner == display->faction) {
            camera_control_close_up(&display->camera_control, sim->stars[i].at);
            return;
        }
    }
}

void match_view_open(MatchView *view, App *app, Match *match, bool teaches) {
    const Sim *sim = match_sim(match);
    int32_t faction = match_sole_person(match);
    *view = (MatchView){.alerts.faction = faction,
                        .recording = match_followed(match) != NULL,
                        .teaches = teaches,
                        .in_room = match_has_peers(match),
                        .asker = faction,
                        .opened = app->beat};
    match_display_open(&view->display, app, match, faction);
    lay_out(view);
    match_display_settle(&view->display);
    /* From afar a million troops are three blots. */
    if (sim->tick == 0 && sim->peak_troops >= 1000000) {
        look_at_home(&view->display);
    }
    people_open(&view->people, &view->display);
    if (view->recording) {
        seek_bar_open(&view->seek_bar, &view->display);
    } else if (faction && !teaches && !view->in_room && sim->tick == 0 &&
               sim->factions[faction].alive > 0 && !match_clock(match).paused) {
        match_view_await_order(view);
    }
}

void match_view_close(MatchView *view) {
    people_close(&view->people);
    match_display_close(&view->display);
}
