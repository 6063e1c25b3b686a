#include "menus/room_mode.h"

#include <stdlib.h>

#include "base/text.h"
#include "flow/match_flow.h"
#include "flow/settings_screen.h"
#include "net/host.h"
#include "ui/dialog.h"

static void close_match(RoomMode *room, App *app) {
    if (room->session->hosts) {
        host_return_to_lobby(room->session);
    }
    session_detach(room->session);
    room->flow = NULL;
    app_pop_to(app, room->lobby);
}

static void leave_room(RoomMode *room, App *app) {
    if (match_flow_save(room->flow)) {
        app_pop_to(app, room->lobby);
        app_pop(app);
    }
}

static void carry_on(const RoomMode *room, App *app) {
    Error error;
    if (!session_carry_on(room->session, &error)) {
        app_report(app, &error);
    }
}

static bool is_in_play(const RoomMode *room, int32_t faction) {
    const Sim *sim = match_sim(match_flow_match(room->flow));
    return faction && sim->outcome == OUTCOME_PLAYING && !sim->factions[faction].out;
}

static void answer_menu(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    RoomMode *room = context;
    if (choice == 1) {
        app_push(app, settings_screen_create());
    } else if (choice == 2) {
        leave_room(room, app);
    } else if (choice == 3 && session_is_stranded(room->session)) {
        carry_on(room, app);
    } else if (choice == 3 && is_in_play(room, match_human(match_flow_match(room->flow)))) {
        match_flow_answer(room->flow, app, REQUEST_RESIGN);
    } else if (choice == 3 && room->session->hosts) {
        close_match(room, app);
    }
}

static void open_menu(RoomMode *room, App *app) {
    const Session *session = room->session;
    const char *last = session_is_stranded(session)                                  ? "Carry on"
                       : is_in_play(room, match_human(match_flow_match(room->flow))) ? "Resign"
                       : session->hosts                                              ? "End match"
                                                                                     : NULL;
    bool alone = !session->match || session_is_stranded(session);
    bool runs = !alone && session->lobby.paused_by == NOBODY;
    dialog_open(app, &(Dialog){.title = runs ? "The match goes on" : "Paused",
                               .text = alone ? "If you leave, it is saved."
                                       : session->hosts
                                           ? "If you leave, the room closes, and the others can "
                                             "each carry on against the AI."
                                           : "If you leave, the same link brings you back.",
                               .choices = {"Play on", "Settings", "Leave", last},
                               .answer = answer_menu,
                               .context = room});
}

/* Whether going to the lobby now would end or miss a match that people are still playing. */
static bool others_play_on(const RoomMode *room) {
    const Session *session = room->session;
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
    /* The menu says what leaving would do to the others. */
    if (request == REQUEST_MENU ||
        (request == REQUEST_LEAVE && room->session->hosts && others_play_on(room))) {
        open_menu(room, app);
    } else if (request == REQUEST_RESULTS) {
        match_flow_show_results(flow, app, (Results){.quits = !app_below(app, room->lobby)});
    } else if (request == REQUEST_LEAVE) {
        leave_room(room, app);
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
        session_detach(room->session);
        room->flow = NULL;
    }
}

static void open_match(RoomMode *room, App *app) {
    Error error;
    room->flow = NULL;
    room->told = false;
    room->overlay = (RoomOverlay){.session = room->session};
    app_pop_to(app, room->lobby);
    Match *match = session_create_match(room->session, &error);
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
    Session *session = room->session;
    if (session->match_due) {
        open_match(room, app);
    }
    if (!session->match || room->told) {
        return;
    }
    const Sim *sim = match_sim(session->match);
    bool called_off = !session->lobby.playing && !session->guest.log.ended &&
                      sim->tick >= session->guest.log.ticks;
    room->told = session->ending || called_off;
    if (session->ending == ENDING_AGREED) {
        app_trace(app, "room ends agreed at tick %d", sim->tick);
        if (room->concluded) {
            room->concluded(session->match);
        }
    }
    if (session->ending == ENDING_DIFFERS) {
        stop_early(room, app, "The machines no longer agree");
    } else if (room->told && sim->outcome == OUTCOME_PLAYING) {
        stop_early(room, app, called_off ? "The host has ended the match" : "Time is up");
    }
}
