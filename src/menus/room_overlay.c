#include "menus/room_overlay.h"

#include "render/stars.h"
#include "ui/floating.h"
#include "ui/page.h"

static const double SIGNAL_SECONDS = 5, STARVED_SECONDS = 1.5;
static const char *const signal_names[SIGNAL_KINDS] = {"Look", "Attack", "Defend"};

static void signal_at(const RoomOverlay *overlay, const MatchView *view, SignalKind kind, Vec at) {
    const Camera *camera = &view->display.camera_control.camera;
    session_signal(overlay->session, (Signal){kind, point_from_vec(camera_to_world(camera, at))});
}

/* A controller makes the signal that suits the star under its cursor. */
static bool take_controller(const RoomOverlay *overlay, MatchView *view, const Input *input) {
    const PlayerInput *player = people_behind(&view->people, input);
    if (!player || input_button(input) != SDL_CONTROLLER_BUTTON_LEFTSTICK ||
        !player_input_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        return false;
    }
    int32_t star = player_input_star_at(player, player->cursor);
    int32_t owner = star == NO_STAR ? 0 : match_sim(player->match)->stars[star].owner;
    SignalKind kind = !owner                           ? SIGNAL_LOOK
                      : owner == view->display.faction ? SIGNAL_HELP
                                                       : SIGNAL_ATTACK;
    signal_at(overlay, view, kind, player->cursor);
    return true;
}

bool room_overlay_input(RoomOverlay *overlay, MatchView *view, const Input *input) {
    bool points = input_is_click(input);
    if (overlay->armed && input->kind == INPUT_FINGER_DOWN) {
        return true;
    }
    if (!overlay->armed || !(points || input_is_back(input))) {
        return take_controller(overlay, view, input);
    }
    overlay->armed = false;
    if (points) {
        signal_at(overlay, view, overlay->kind, (Vec){input->x, input->y});
    }
    return true;
}

static Colour colour_of(const App *app, const Member *member) {
    return member->faction ? look_colour(app->settings.look, member->faction) : COLOUR_TEXT_DIM;
}

/* One that is out of sight stays at the edge. */
static void draw_signal(RoomOverlay *overlay, const MatchDisplay *display, int index) {
    App *app = display->app;
    const Signal *signal = &overlay->session->signals[index].latest;
    int count = overlay->session->signals[index].count;
    const Member *member = &overlay->session->lobby.members[index];
    if (overlay->seen[index] != count) {
        overlay->seen[index] = count;
        overlay->came[index] = app->now;
        audio_cue(app->audio, CUE_SELECT, 0);
        app_trace(app, "signal %s from %s", signal_names[signal->kind], member->name);
    }
    double age = app->now - overlay->came[index];
    if (count && age < SIGNAL_SECONDS) {
        Vec at = camera_project(&display->camera_control.camera, signal->at);
        at = (Vec){float_clamp(at.x, 12, app->width - 12), float_clamp(at.y, 12, app->height - 12)};
        Vec tag = {float_clamp(at.x, 90, app->width - 90), at.y + (at.y < 150 ? 64 : -48)};
        float swell = (float)fmod(age, 1);
        star_draw_outline(app->canvas, at, 8 + 30 * swell, 2.5f,
                          colour_fade(colour_of(app, member), 1 - swell));
        canvas_disc(app->canvas, at, 4, COLOUR_WHITE);
        page_tag(app->canvas, tag, colour_of(app, member),
                 format_text("%s: %s here", member->name, signal_names[signal->kind]).text);
    }
}

static void draw_person(const App *app, Colour colour, const char *text) {
    TextStyle style = {.size = 13, .colour = colour, .align = ALIGN_CENTRE};
    float width = canvas_text_width(app->canvas, style, text) + 8;
    Box wanted = {app->width - width - 4, app->height * 0.3f + 112, width, 18};
    canvas_text(app->canvas, box_centre(floating_box(app->canvas, wanted)), style, text);
}

static void draw_people(const App *app, const Lobby *lobby) {
    static const char *const states[] = {
        [PRESENCE_HERE] = "", [PRESENCE_SLOW] = " · too slow", [PRESENCE_AWAY] = " · away"};
    int watchers = lobby_seated(lobby, 0);
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        const Member *member = &lobby->members[i];
        if (member->presence && (member->faction || i == HOST)) {
            draw_person(app,
                        member->presence == PRESENCE_HERE ? colour_of(app, member) : COLOUR_WARNING,
                        format_text("%s%s", member->name, states[member->presence]).text);
            watchers -= !member->faction;
        }
    }
    if (watchers) {
        draw_person(app, COLOUR_TEXT_DIM, format_text("%d watching", watchers).text);
    }
}

static void run_signal_buttons(RoomOverlay *overlay, App *app) {
    /* An upright phone has room to spare above and below the map, and none beside it. */
    bool across = app_is_narrow(app);
    float width = ROOM_BAND - 16, height = app_target(app, 28);
    Box wanted = across
                     ? (Box){app->width, app->height - 180, SIGNAL_KINDS * (width + 2), 18 + height}
                     : (Box){app->width - ROOM_BAND + 8, app->height * 0.3f, width,
                             18 + SIGNAL_KINDS * (height + 2)};
    Box room = floating_box(app->canvas, wanted);
    page_text(app->canvas, cut_top(&room, 16, 2), 12, COLOUR_TEXT_DIM, ALIGN_CENTRE, "Signal");
    for (SignalKind kind = 0; kind < SIGNAL_KINDS; kind++) {
        bool on = overlay->armed && overlay->kind == kind;
        if (widget_button(app->widgets,
                          across ? cut_left(&room, width, 2) : cut_top(&room, height, 2),
                          signal_names[kind], on ? BUTTON_SELECTED : BUTTON_PLAIN)) {
            overlay->armed = !on;
            overlay->kind = kind;
        }
    }
}

static ShortText describe_state(const RoomOverlay *overlay, const MatchDisplay *display) {
    const Session *session = overlay->session;
    const Lobby *lobby = &session->lobby;
    if (session_is_stranded(session)) {
        return session->phase == SESSION_CUT_OFF
                   ? format_text("The room cannot be reached. Trying again…")
                   : format_sentence(session->failure.text);
    }
    if (display->starved > STARVED_SECONDS) {
        return format_text("Waiting for the others…");
    }
    if (!session->ending && session->round.horizon - match_sim(session->match)->tick >
                                3 * TICKS_PER_SECOND * lobby->speed) {
        return format_text("Catching up with %s", format_duration(session->round.horizon).text);
    }
    return overlay->armed ? format_text("Point at the map, and everyone sees it")
           : lobby->paused_by == session->self ? format_text("You have paused")
           : lobby->paused_by != NOBODY
               ? format_text("%s has paused", lobby->members[lobby->paused_by].name)
               : (ShortText){""};
}

bool room_overlay_run(RoomOverlay *overlay, const MatchDisplay *display) {
    App *app = display->app;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        draw_signal(overlay, display, i);
    }
    run_signal_buttons(overlay, app);
    draw_people(app, &overlay->session->lobby);
    ShortText state = describe_state(overlay, display);
    if (state.text[0]) {
        floating_note(app->canvas, (Vec){app->width / 2, app->height - 160},
                      (TextStyle){.size = 16, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE},
                      COLOUR_ACCENT, state.text);
    }
    Box wanted = {app->width / 2 - 100, app->height - 206, 200, app_target(app, 40)};
    return session_is_stranded(overlay->session) &&
           widget_button(app->widgets, floating_box(app->canvas, wanted), "Carry on against the AI",
                         BUTTON_PRIMARY);
}
