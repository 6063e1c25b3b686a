#include "view/match_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "command/planner.h"
#include "map/map.h"
#include "render/stars.h"
#include "replay/replay_library.h"
#include "replay/save_slots.h"
#include "ui/dialog.h"
#include "ui/page.h"
#include "view/alerts.h"
#include "view/help_screen.h"
#include "view/hud.h"
#include "view/order_bar.h"
#include "view/people.h"
#include "view/room_overlay.h"

enum {
    FINALE_SKIPPABLE = 3, /* before this many beats, a click is still part of the battle */
    HINT_TICKS = 90 * TICKS_PER_SECOND,
    INTRODUCTION_BEATS = 24,
    HOME_BEATS = 10, /* for which the player's stars are pointed out */
};

typedef struct MatchScreen {
    Screen screen;
    MatchHost host;
    Match *match;
    MatchDisplay display;
    People people;
    int32_t asker; /* the faction of whoever last asked for the menu or to resign, or 0 */
    Alerts alerts;
    RoomOverlay room;
    double opened;     /* the beat of the music */
    bool decided;      /* the host has been told */
    bool ended;        /* the finale for the end of the whole match has started */
    bool quit_unsaved; /* the player has agreed to lose the match */
} MatchScreen;

static bool in_command(const MatchScreen *play) {
    return play->people.count > 0 && !play->decided;
}

static void toggle_run_ahead(MatchScreen *play) {
    MatchDisplay *display = &play->display;
    if (display->ahead.running && !display->paused) {
        display->ahead.running = false;
    } else if (display->commanding && !display->session) {
        run_ahead_start(&display->ahead, play->match, display->faction);
        display->paused = false;
        app_trace(display->app, "running ahead");
    }
}

static void halt_if_needed(MatchScreen *play) {
    MatchDisplay *display = &play->display;
    const char *reason = play->people.players[0].interrupted
                             ? "A plan has stopped"
                             : run_ahead_reason(&display->ahead, play->match, display->faction);
    if (reason) {
        display->ahead.running = false;
        display->halted_for = reason;
        display->halted_at = display->app->now;
        audio_cue(display->app->audio, CUE_CONFIRM, 0);
        app_trace(display->app, "halted at tick %d: %s", match_sim(play->match)->tick, reason);
    }
}

static void answer_resign(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    MatchScreen *play = context;
    if (choice == 1) {
        app_pop_to(app, &play->screen);
        person_order(play->match, &(Order){.kind = ORDER_RESIGN, .faction = play->asker});
        play->display.paused = false;
    }
}

void match_screen_offer_resignation(Screen *screen, App *app) {
    const MatchScreen *play = (MatchScreen *)screen;
    if (!play->asker) {
        app_toast(app, "To resign, open the menu with the device that you play with");
        return;
    }
    ShortText title =
        format_text("Resign for %s?", look_faction_name(app->settings.look, play->asker));
    dialog_open(app, &(Dialog){.title = play->display.company ? title.text : "Resign this match?",
                               .text = "It ends in your defeat, and you can watch the rest.",
                               .choices = {"Play on", "Resign"},
                               .answer = answer_resign,
                               .context = screen});
}

void match_screen_save_and_stay(Screen *screen, App *app) {
    if (((MatchScreen *)screen)->host.throwaway || ((MatchScreen *)screen)->display.session) {
        app_toast(app, "This match is not one that is saved");
    } else if (match_screen_save(screen, app)) {
        app_toast(app, "Saved. Continue will return to this moment");
    }
}

/* A device that has no seat speaks for the seat that has no device. */
static void note_asker(MatchScreen *play, const Input *input) {
    const PlayerInput *player = people_behind(&play->people, input);
    player = player ? player : people_absent(&play->people);
    play->asker = player ? player->selection.faction : 0;
}

static void answer_request(MatchScreen *play, App *app, HudRequest request) {
    if (request == HUD_RUN_AHEAD) {
        toggle_run_ahead(play);
    } else if (request == HUD_HELP) {
        app_push(app, help_screen_create(false, match_sim(play->match)->cost));
    } else if (request == HUD_MENU && play->display.finale.running) {
        play->display.finale.start = app->beat - FINALE_LENGTH;
    } else if (request == HUD_MENU && play->host.menu) {
        play->host.menu(play->host.context, app, &play->screen);
    } else if (request == HUD_MENU) {
        app_pop(app);
    }
}

static bool asks_for_alert(const Input *input) {
    return (input->kind == INPUT_KEY_DOWN && input->action == ACTION_SHOW_ALERT) ||
           (input->kind == INPUT_PAD_DOWN && input->button == SDL_CONTROLLER_BUTTON_LEFTSTICK);
}

/* False if it is none of these. */
static bool take_command(MatchScreen *play, PlayerInput *player, const Input *input) {
    App *app = player->app;
    Action action = input_action(input);
    if (action == ACTION_RUN_AHEAD ||
        (input_button(input) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
         player_input_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER))) {
        toggle_run_ahead(play);
    } else if (play->display.session && input_button(input) == SDL_CONTROLLER_BUTTON_LEFTSTICK &&
               player_input_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        room_overlay_signal(&play->display, player->cursor,
                            player_input_star_at(player, player->cursor));
    } else if (action == ACTION_SAVE) {
        match_screen_save_and_stay(&play->screen, app);
    } else if (action == ACTION_RESIGN) {
        note_asker(play, input);
        match_screen_offer_resignation(&play->screen, app);
    } else {
        return player_input_steps_share(player, input) && player_input_input(player, input);
    }
    return true;
}

static bool skips_finale(const MatchScreen *play, const Input *input) {
    return play->display.finale.running &&
           match_display_finale_age(&play->display) > FINALE_SKIPPABLE &&
           (input->kind == INPUT_PRESS || input->kind == INPUT_FINGER_DOWN ||
            input->kind == INPUT_PAD_DOWN || (input->kind == INPUT_KEY_DOWN && !input->repeat));
}

static void take_input(Screen *screen, App *app, const Input *input) {
    MatchScreen *play = (MatchScreen *)screen;
    const Sim *sim = match_sim(play->match);
    if (skips_finale(play, input)) {
        answer_request(play, app, HUD_MENU);
        return;
    }
    if (play->display.session && room_overlay_input(&play->room, &play->display, input)) {
        return;
    }
    if (in_command(play) && people_input(&play->people, input)) {
        return;
    }
    PlayerInput *player = in_command(play) ? people_behind(&play->people, input) : NULL;
    bool taken = false;
    if (player) {
        if (take_command(play, player, input)) {
            return;
        }
        player->paused = play->display.paused;
        taken = player_input_input(player, input);
        /* Whoever reaches for their troops wants time to use them. */
        play->display.ahead.running &= player->gesture == GESTURE_NONE;
    }
    match_display_input(&play->display, input, !taken);
    if (play->display.faction && asks_for_alert(input) &&
        alerts_latest(&play->alerts, sim) != NO_STAR) {
        camera_control_look_at(&play->display.camera_control,
                               sim->stars[alerts_latest(&play->alerts, sim)].at);
    }
    if (hud_request(input) == HUD_MENU) {
        note_asker(play, input);
    }
    answer_request(play, app, hud_request(input));
}

static void announce_departures(const MatchScreen *play, const Sim *sim) {
    App *app = play->display.app;
    for (int32_t i = 0; i < sim->event_count && sim->outcome == OUTCOME_PLAYING; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_OUT && event->faction != play->display.faction) {
            app_toast(app, "%s %s", look_faction_name(app->settings.look, event->faction),
                      sim->factions[event->faction].resigned ? "resigns" : "is out");
        }
    }
}

static bool tick(void *context) {
    MatchScreen *play = context;
    Session *session = play->display.session;
    if (!(session ? session_tick(session) : match_tick(play->match))) {
        return false;
    }
    const Sim *sim = match_sim(play->match);
    announce_departures(play, sim);
    if (in_command(play)) {
        people_observe(&play->people);
        alerts_observe(&play->alerts, sim);
    }
    if (play->display.ahead.running) {
        halt_if_needed(play);
    }
    if (play->host.tick) {
        play->host.tick(play->host.context, play->match);
    }
    return true;
}

static void notice_the_end(MatchScreen *play, App *app) {
    MatchDisplay *display = &play->display;
    const Sim *sim = match_sim(play->match);
    bool over = sim->outcome != OUTCOME_PLAYING;
    bool lost = display->faction && sim->factions[display->faction].out;
    if ((over && !play->ended) || (lost && !play->decided)) {
        play->ended = over;
        if (!display->finale.running) {
            match_display_start_finale(display);
        }
    }
    if ((over || lost) && !play->decided) {
        play->decided = true;
        if (play->host.continued) {
            save_drop_finished(play->match);
        }
        if (play->host.decided) {
            play->host.decided(play->host.context, app, &play->screen);
        }
    }
}

static void update(Screen *screen, App *app) {
    MatchScreen *play = (MatchScreen *)screen;
    MatchDisplay *display = &play->display;
    if (in_command(play)) {
        people_update(&play->people);
    }
    match_display_update(display, tick, play);
    notice_the_end(play, app);
    display->commanding = in_command(play) && !display->company;
    display->ahead.running &= display->commanding;
    if (display->finale.running && match_display_finale_age(display) >= FINALE_LENGTH) {
        display->finale.running = false;
        /* Whoever stays after their defeat is an onlooker. */
        display->faction = play->ended ? display->faction : 0;
        if (play->host.finished) {
            play->host.finished(play->host.context, app, screen);
        } else {
            app_pop(app);
        }
    }
}

static void run_unseen(Screen *screen, App *app) {
    MatchScreen *play = (MatchScreen *)screen;
    MatchDisplay *display = &play->display;
    if (display->session && display->session->match != play->match) {
        display->session = NULL; /* the player carries on alone */
        display->paused = false;
    }
    if (display->session && app_top(app) != screen) {
        match_display_update(display, tick, play);
    }
}

/* Rings close in on the player's stars, so that they know at once which side is theirs. */
static void point_out_home(const MatchScreen *play, const App *app) {
    const Sim *sim = match_sim(play->match);
    const Camera *camera = &play->display.camera_control.camera;
    float age = (float)(app->beat - play->opened);
    float opacity = float_clamp((HOME_BEATS - age) / 2, 0, 1);
    float left = 1 - (float)fmod(app->beat / 2, 1);
    float radius = GARRISON_RADIUS * camera->zoom + 8;
    Colour colour = colour_fade(look_colour(app->settings.look, play->display.faction), opacity);
    bool named = false;
    for (int32_t i = 0; i < sim->star_count && opacity > 0; i++) {
        if (sim->stars[i].owner != play->display.faction) {
            continue;
        }
        Vec at = camera_project(camera, sim->stars[i].at);
        star_draw_outline(app->canvas, at, radius + 20 * left * left, 1.5f,
                          colour_fade(colour, 3 * left * (1 - left)));
        if (!named) {
            Colour pale = colour_mix(colour, colour_fade(COLOUR_WHITE, opacity), 0.5f);
            canvas_text(app->canvas, (Vec){at.x - radius - 22, at.y},
                        (TextStyle){16, pale, ALIGN_RIGHT, true, 2, 0}, "YOU");
            named = true;
        }
    }
}

static void introduce_map(const MatchScreen *play, App *app) {
    const Map *map = match_map(play->match);
    float age = (float)(app->beat - play->opened);
    app->canvas->opacity = float_clamp((INTRODUCTION_BEATS - age) / 3, 0, 1);
    Box room = {16, app_is_upright(app) ? 136 : 84, float_max(app->width * 0.2f, 190), 160};
    page_text(app->canvas, cut_top(&room, 26, 4), 20, COLOUR_TEXT, ALIGN_LEFT, map->name);
    page_paragraph(app->canvas, room, 14, COLOUR_TEXT_DIM, map->about);
    app->canvas->opacity = 1;
}

static void draw_lesson(MatchScreen *play, App *app) {
    const Sim *sim = match_sim(play->match);
    MatchView view = {.sim = sim,
                      .camera = &play->display.camera_control.camera,
                      .faction = play->display.faction,
                      .paused = play->display.paused};
    if (play->people.count) {
        const PlayerInput *player = &play->people.players[0];
        view.selected = player->selection.stars;
        view.selected_troops = selection_troops(&player->selection, sim);
        view.options = player_input_send_options(player);
        view.bar_height = order_bar_height(player);
    }
    play->host.draw(play->host.context, app, &view);
}

static void draw(Screen *screen, App *app) {
    MatchScreen *play = (MatchScreen *)screen;
    const Sim *sim = match_sim(play->match);
    match_display_draw(&play->display);
    if (app_top(app) != screen) {
        return;
    }
    if (in_command(play)) {
        if (!play->host.no_hints && play->display.faction) {
            point_out_home(play, app);
        }
        if (!play->host.no_hints && !play->display.timings.shown &&
            app->beat < play->opened + INTRODUCTION_BEATS) {
            introduce_map(play, app);
        }
        people_draw_orders(&play->people);
        alerts_run(&play->alerts, sim, app, &play->display.camera_control);
        people_run_bars(&play->people, !play->host.no_hints && sim->tick < HINT_TICKS);
    }
    HudRequest request = hud_run(&play->display);
    if (play->display.session && play->display.session->match == play->match &&
        !play->display.finale.running) {
        room_overlay_run(&play->room, &play->display);
    }
    if (play->host.draw && !play->display.finale.running) {
        draw_lesson(play, app);
    }
    if (in_command(play)) {
        people_draw_cursors(&play->people);
    }
    if (request == HUD_MENU) {
        note_asker(play, &(Input){.kind = INPUT_PRESS});
    }
    answer_request(play, app, request);
}

static void pause_unattended(Screen *screen, App *app) {
    MatchScreen *play = (MatchScreen *)screen;
    if (!play->display.session) {
        play->display.paused = true;
        app_trace(app, "paused");
    }
}

bool match_screen_save(Screen *screen, App *app) {
    MatchScreen *play = (MatchScreen *)screen;
    if (play->decided || play->host.throwaway || play->display.session ||
        !match_human(play->match)) {
        return true;
    }
    Error error;
    save_set_speed(play->match, play->display.speed);
    bool saved = save_for_continue(play->match, play->host.continued, &error);
    if (saved) {
        play->host.continued = true;
        app_trace(app, "saved at tick %d", match_sim(play->match)->tick);
    } else {
        app_report(app, &error);
    }
    return saved;
}

static void keep(Screen *screen, App *app) {
    match_screen_save(screen, app);
}

static void answer_unsaved(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    MatchScreen *play = context;
    play->quit_unsaved = choice == 1;
    if (play->quit_unsaved) {
        app_quit(app);
    }
}

/* Asking to quit a second time, with the question still open, is an answer too. */
static bool may_quit(Screen *screen, App *app) {
    MatchScreen *play = (MatchScreen *)screen;
    if (play->quit_unsaved || match_screen_save(screen, app)) {
        return true;
    }
    play->quit_unsaved = true;
    dialog_open(app, &(Dialog){.title = "The match could not be saved",
                               .text = "If you quit now, you will not be able to continue it.",
                               .choices = {"Stay", "Quit anyway"},
                               .answer = answer_unsaved,
                               .context = play});
    return false;
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    MatchScreen *play = (MatchScreen *)screen;
    if (play->host.release) {
        play->host.release(play->host.context);
    }
    if (play->host.session && play->host.session->match == play->match) {
        session_detach(play->host.session);
    }
    people_close(&play->people);
    match_display_close(&play->display);
    match_destroy(play->match);
    free(play);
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

static void look_at_home(MatchDisplay *display) {
    const Sim *sim = match_sim(display->match);
    for (int32_t i = 0; display->faction && i < sim->star_count; i++) {
        if (sim->stars[i].owner == display->faction) {
            camera_control_close_up(&display->camera_control, sim->stars[i].at);
            return;
        }
    }
}

Screen *match_screen_create(App *app, Match *match, const MatchHost *host) {
    MatchScreen *play = memory_new(1, sizeof *play);
    int32_t faction = match_sole_person(match);
    play->screen.type = &match_type;
    play->host = *host;
    play->match = match;
    play->opened = app->beat;
    play->asker = play->alerts.faction = faction;
    match_display_open(&play->display, app, match, faction);
    play->display.speed = play->display.room_speed =
        clamp_i32(host->session ? host->session->lobby.speed : host->speed, 1, FASTEST_SPEED);
    play->display.session = host->session;
    play->display.paused = host->paused;
    if (host->close_up) {
        look_at_home(&play->display);
    }
    people_open(&play->people, &play->display);
    Error error;
    if (!host->throwaway && !replay_library_record(match, &error)) {
        app_report(app, &error);
    }
    return &play->screen;
}

Match *match_screen_match(const Screen *screen) {
    return ((const MatchScreen *)screen)->match;
}

int match_screen_speed(const Screen *screen) {
    return ((const MatchScreen *)screen)->display.speed;
}
