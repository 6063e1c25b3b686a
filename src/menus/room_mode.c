#include "menus/room_mode.h"

#include <stdlib.h>

#include "base/text.h"
#include "flow/match_flow.h"
#include "flow/settings_screen.h"
#include "net/host.h"
#include "ui/dialog.h"

static void close_match(RoomMode *room, App *app) {
    if (session_leads(room->online->session)) {
        host_return_to_lobby(room->online->session);
    }
    session_detach(room->online->session);
    room->flow = NULL;
    app_pop_to(app, room->lobby);
}

static void leave_room(RoomMode *room, App *app) {
    if (!room->flow || match_flow_save(room->flow)) {
        session_leave(room->online->session);
        app_pop_to(app, room->lobby);
        app_pop(app);
    }
}

bool room_mode_has_company(const RoomMode *room) {
    const Session *session = room->online->session;
    bool company = false;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        company |= i != session->self && session->lobby.members[i].presence;
    }
    return company && session->phase == SESSION_INSIDE;
}

static bool would_close(const RoomMode *room) {
    const Session *session = room->online->session;
    return room->online->server || (session->self == HOST && session->lobby.round == 0);
}

static const char *cost_of_leaving(const RoomMode *room) {
    const Session *session = room->online->session;
    bool running = lobby_is_running(&session->lobby);
    return session->phase == SESSION_CLOSED || (would_close(room) && !room_mode_has_company(room))
               ? "If you leave, it is saved."
           : would_close(room) && running
               ? "If you leave, the room closes, and everyone keeps a save."
           : would_close(room) ? "Everyone in it is sent away, and its link stops working."
           : running           ? "If you leave, the same link brings you back."
                               : "It goes on without you.";
}

static void answer_leave(App *app, void *room, int choice, const char *entry) {
    (void)entry;
    if (choice == 1) {
        leave_room(room, app);
    }
}

void room_mode_leave(RoomMode *room, App *app) {
    bool closes = would_close(room);
    if (!room_mode_has_company(room) || !(closes || session_leads(room->online->session))) {
        leave_room(room, app);
        return;
    }
    dialog_open(app, &(Dialog){.title = closes ? "Close the room?" : "Leave the room?",
                               .text = cost_of_leaving(room),
                               .choices = {"Stay", closes ? "Close it" : "Leave"},
                               .answer = answer_leave,
                               .context = room});
}

static void carry_on(const RoomMode *room, App *app) {
    Error error;
    if (!session_carry_on(room->online->session, &error)) {
        app_report(app, &error);
    }
}

static bool is_in_play(const RoomMode *room, int32_t faction) {
    const Sim *sim = match_sim(match_flow_match(room->flow));
    return faction && sim->outcome == OUTCOME_PLAYING && !sim->factions[faction].out;
}

static bool has_partner(const Session *session) {
    return lobby_seated(&session->lobby, session->lobby.members[session->self].faction) > 1;
}

static const char CARRY_ON[] = "Carry on", GIVE_UP_SEAT[] = "Give up seat", RESIGN[] = "Resign",
                  END_MATCH[] = "End match";

static const char *last_choice(const RoomMode *room) {
    const Session *session = room->online->session;
    return session_is_stranded(session) ? CARRY_ON
           : is_in_play(room, match_human(match_flow_match(room->flow)))
               ? (has_partner(session) ? GIVE_UP_SEAT : RESIGN)
           : session_leads(session) ? END_MATCH
                                    : NULL;
}

/* The match goes on under the menu, so what it offered may be past. */
static void answer_menu(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    RoomMode *room = context;
    const char *last = choice == 3 && last_choice(room) == room->offered ? room->offered : NULL;
    if (choice == 1) {
        app_push(app, settings_screen_create());
    } else if (choice == 2) {
        leave_room(room, app);
    } else if (last == CARRY_ON) {
        carry_on(room, app);
    } else if (last == GIVE_UP_SEAT) {
        Match *match = match_flow_match(room->flow);
        match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = match_human(match)});
    } else if (last == RESIGN) {
        match_flow_answer(room->flow, app, REQUEST_RESIGN);
    } else if (last == END_MATCH) {
        close_match(room, app);
    }
}

static void open_menu(RoomMode *room, App *app) {
    const Session *session = room->online->session;
    room->offered = last_choice(room);
    bool alone = !session->match || session_is_stranded(session);
    bool runs = !alone && session->lobby.paused_by == NOBODY;
    dialog_open(app, &(Dialog){.title = runs ? "The match goes on" : "Paused",
                               .text = cost_of_leaving(room),
                               .choices = {"Play on", "Settings", "Leave", room->offered},
                               .answer = answer_menu,
                               .context = room});
}

/* Whether going to the lobby now would end or miss a match that people are still playing. */
static bool others_play_on(const RoomMode *room) {
    const Session *session = room->online->session;
    for (int i = 0; i < ROOM_PEOPLE && session->match && !session->ending; i++) {
        if (is_in_play(room, session->lobby.members[i].faction)) {
            return true;
        }
    }
    return false;
}

static bool answer(void *context, App *app, Screen *flow, MatchRequest request) {
    RoomMode *room = context;
    bool ends_match = request == REQUEST_REMATCH || request == REQUEST_REPLAY;
    if (request == REQUEST_MENU) {
        open_menu(room, app);
    } else if (request == REQUEST_RESULTS) {
        match_flow_show_results(flow, app, (Results){.quits = !app_below(app, room->lobby)});
    } else if (request == REQUEST_LEAVE) {
        room_mode_leave(room, app);
    } else if (ends_match && others_play_on(room)) {
        app_toast(app, "The others are still playing");
    } else if (request == REQUEST_REMATCH) {
        close_match(room, app);
    } else {
        return false;
    }
    return true;
}

static bool take_input(void *context, MatchView *view, const Input *input) {
    RoomMode *room = context;
    return match_has_peers(view->display.match) && room_overlay_input(&room->overlay, view, input);
}

static void draw(void *context, MatchView *view) {
    RoomMode *room = context;
    if (match_has_peers(view->display.match) && room_overlay_run(&room->overlay, &view->display)) {
        carry_on(room, view->display.app);
    }
}

static void release(void *context, Screen *flow) {
    RoomMode *room = context;
    if (room->flow == flow) {
        session_detach(room->online->session);
        room->flow = NULL;
    }
}

static void open_match(RoomMode *room, App *app) {
    Error error;
    room->flow = NULL;
    room->told = room->saved = false;
    room->overlay = (RoomOverlay){.session = room->online->session};
    app_pop_to(app, room->lobby);
    Match *match = session_create_match(room->online->session, &error);
    if (!match) {
        app_report(app, &error);
        close_match(room, app);
        return;
    }
    room->flow = match_flow_create(app, match,
                                   &(GameMode){.record = room->record,
                                               .context = room,
                                               .answer = answer,
                                               .input = take_input,
                                               .draw = draw,
                                               .release = release});
    app_push(app, room->flow);
}

static void stop_early(RoomMode *room, App *app, const char *title) {
    const char *path = match_flow_replay_path(room->flow);
    char *text = text_format("The match has stopped there.%s%s", path ? " Its replay is " : "",
                             path ? path : "");
    close_match(room, app);
    dialog_open(app, &(Dialog){.title = title, .text = text, .choices = {"OK"}});
    app_interrupt(app);
    free(text);
}

void room_mode_update(RoomMode *room, App *app) {
    Session *session = room->online->session;
    if (session->match_due) {
        open_match(room, app);
    }
    if (!session->match || room->told) {
        return;
    }
    const Sim *sim = match_sim(session->match);
    bool called_off = session_is_called_off(session);
    bool lost = session_is_stranded(session) && online_is_lost(room->online);
    if (lost && !room->saved && sim->outcome == OUTCOME_PLAYING && match_people(session->match) &&
        match_flow_save(room->flow)) {
        app_toast(app, "The match is saved, and Continue returns to it");
    }
    room->saved = lost;
    room->told = session->ending || called_off;
    if (session->ending == ENDING_AGREED) {
        app_trace(app, "room ends agreed at tick %d", sim->tick);
        if (room->concluded) {
            room->concluded(session->match);
        }
    }
    if (session->ending == ENDING_DIFFERS) {
        stop_early(room, app, "This machine no longer agrees with the others");
    } else if (room->told && sim->outcome == OUTCOME_PLAYING) {
        stop_early(room, app, called_off ? "The match has been ended" : "Time is up");
    }
}
