#include "menus/room_match.h"

#include <stdlib.h>

#include "base/text.h"
#include "menus/match_flow.h"
#include "menus/results_screen.h"
#include "menus/settings_screen.h"
#include "net/host.h"
#include "replay/match_recording.h"
#include "ui/dialog.h"
#include "view/match_screen.h"
#include "view/replay_screen.h"

static void close_match(RoomMatch *room, App *app) {
    if (room->session->hosts) {
        host_return_to_lobby(room->session);
    }
    session_detach(room->session);
    room->screen = NULL;
    app_pop_to(app, room->lobby);
}

static void leave_room(RoomMatch *room, App *app) {
    if (match_screen_save(room->screen, app)) {
        app_pop_to(app, room->lobby);
        app_pop(app);
    }
}

static bool is_in_play(const RoomMatch *room, int32_t faction) {
    const Sim *sim = match_sim(match_screen_match(room->screen));
    return faction && sim->outcome == OUTCOME_PLAYING && !sim->factions[faction].out;
}

static void answer_menu(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    RoomMatch *room = context;
    if (choice == 1) {
        app_push(app, settings_screen_create());
    } else if (choice == 2) {
        leave_room(room, app);
    } else if (choice == 3 && session_is_stranded(room->session)) {
        session_carry_on(room->session);
    } else if (choice == 3 && is_in_play(room, match_human(match_screen_match(room->screen)))) {
        match_screen_offer_resignation(room->screen, app);
    } else if (choice == 3 && room->session->hosts) {
        close_match(room, app);
    }
}

static void on_menu(void *context, App *app, Screen *screen) {
    RoomMatch *room = context;
    const Session *session = room->session;
    const char *last = session_is_stranded(session)                                ? "Carry on"
                       : is_in_play(room, match_human(match_screen_match(screen))) ? "Resign"
                       : session->hosts                                            ? "End match"
                                                                                   : NULL;
    bool runs = session->match && session->lobby.paused_by == NOBODY;
    dialog_open(app, &(Dialog){.title = runs ? "The match goes on" : "Paused",
                               .text = !session->match ? "If you leave, it is saved."
                                       : session->hosts
                                           ? "If you leave, the room closes, and the others can "
                                             "each carry on against the AI."
                                           : "If you leave, the same link brings you back.",
                               .choices = {"Play on", "Settings", "Leave", last},
                               .answer = answer_menu,
                               .context = room});
}

/* Whether going to the lobby now would end or miss a match that people are still playing. */
static bool others_play_on(const RoomMatch *room) {
    const Session *session = room->session;
    for (int i = 0; i < ROOM_PEOPLE && session->match && !session->ending; i++) {
        if (is_in_play(room, session->lobby.members[i].faction)) {
            return true;
        }
    }
    return false;
}

static void on_results_choice(void *context, App *app, ResultsChoice choice) {
    RoomMatch *room = context;
    Match *match = match_screen_match(room->screen);
    if (choice == RESULTS_LEAVE && room->session->hosts && others_play_on(room)) {
        on_menu(room, app, room->screen); /* which says what leaving would do to them */
    } else if (choice == RESULTS_LEAVE) {
        leave_room(room, app);
    } else if (choice == RESULTS_WATCH_ON) {
        app_pop_to(app, room->screen);
    } else if (others_play_on(room)) {
        app_toast(app, "The others are still playing");
    } else if (choice == RESULTS_REMATCH) {
        close_match(room, app);
    } else {
        Error error;
        Screen *viewer = match_stop_recording(match, &error)
                             ? replay_screen_create(app, match_replay_path(match), 0,
                                                    match_flow_take_over, &error)
                             : NULL;
        if (viewer) {
            app_push(app, viewer);
        } else {
            app_report(app, &error);
        }
    }
}

static void on_finished(void *context, App *app, Screen *screen) {
    const RoomMatch *room = context;
    app_push(app, results_screen_create(&(Results){.match = match_screen_match(screen),
                                                   .has_menu = app_below(app, room->lobby) != NULL,
                                                   .choose = on_results_choice,
                                                   .context = context}));
}

static void open_match(RoomMatch *room, App *app) {
    Error error;
    room->screen = NULL;
    room->told = false;
    app_pop_to(app, room->lobby);
    Match *match = session_create_match(room->session, &error);
    if (!match) {
        app_report(app, &error);
        close_match(room, app);
        return;
    }
    room->screen = match_screen_create(
        app, match,
        &(MatchHost){
            .context = room, .menu = on_menu, .finished = on_finished, .session = room->session});
    app_push(app, room->screen);
    if (room->record && !match_record(match, room->record, &error)) {
        app_report(app, &error);
    }
}

static void stop_early(RoomMatch *room, App *app, const char *title) {
    const char *path = match_replay_path(room->session->match);
    char *text = text_format("The match has stopped there.%s%s", path ? " Its replay is " : "",
                             path ? path : "");
    close_match(room, app);
    dialog_open(app, &(Dialog){.title = title, .text = text, .choices = {"OK"}});
    free(text);
}

void room_match_update(RoomMatch *room, App *app) {
    Session *session = room->session;
    if (session->match_due) {
        open_match(room, app);
    }
    if (!session->match || room->told) {
        return;
    }
    const Sim *sim = match_sim(session->match);
    bool called_off =
        !session->lobby.playing && !session->guest.ended && sim->tick >= session->guest.horizon;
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
