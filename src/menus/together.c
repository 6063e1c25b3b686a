#include "menus/together.h"

#include <stdlib.h>

#include "menus/lobby_screen.h"
#include "net/stamina.h"
#include "platform/host.h"
#include "ui/dialog.h"

#define FIRST_MAP "trefoil"

SessionSetup together_session_setup(void) {
    return (SessionSetup){
        .keeps_time = true, .needs_pulses = host_is_page(), .stamina = stamina_measure()};
}

static void enter(App *app, Online *online, const Error *error) {
    if (online) {
        app_push(app, lobby_screen_create(online, (RoomStart){0}));
    } else {
        app_report(app, error);
    }
}

/* On a server, or else at an address of this machine. */
static void open_room(App *app, const char *server, const char *address) {
    Error error;
    Map *map = map_load(FIRST_MAP, &error);
    ServerSetup own = {.address = address, .port = SERVER_DEFAULT_PORT};
    Online *online = map ? online_host(together_session_setup(), map, server, own, &error) : NULL;
    map_destroy(map);
    if (online) {
        session_sit(online->session, 1);
    }
    enter(app, online, &error);
}

static void answer_server(App *app, void *context, int choice, const char *entry) {
    (void)context;
    if (choice == 0) {
        open_room(app, entry, NULL);
    }
}

static void ask_for_server(App *app) {
    const char *usual = getenv("STARBEAT_SERVER");
    dialog_open(app, &(Dialog){.title = "Which server?",
                               .text = "The address of a “starbeat serve” that you all can reach.",
                               .choices = {"Open a room", "Cancel"},
                               .entry = usual ? usual : "wss://",
                               .answer = answer_server});
}

static void answer_where(App *app, void *context, int choice, const char *entry) {
    (void)context;
    (void)entry;
    if (choice == 0) {
        ask_for_server(app);
    } else if (choice > 0) {
        open_room(app, NULL, choice == 1 ? "0.0.0.0" : SERVER_DEFAULT_ADDRESS);
    }
}

static void answer_link(App *app, void *context, int choice, const char *entry) {
    (void)context;
    Error error;
    if (choice == 0) {
        enter(app, online_join(together_session_setup(), entry, &error), &error);
    }
}

static void answer_role(App *app, void *context, int choice, const char *entry) {
    (void)context;
    (void)entry;
    if (choice == 0 && host_is_page()) {
        ask_for_server(app);
    } else if (choice == 0) {
        dialog_open(app, &(Dialog){.title = "Where will the room be?",
                                   .text = "On your network, Starbeat listens on port 7120 until "
                                           "you leave the room. Anyone who can reach this machine "
                                           "can knock, but only your link lets them in.",
                                   .choices = {"A server", "My network", "Only here"},
                                   .answer = answer_where});
    } else if (choice == 1) {
        dialog_open(app, &(Dialog){.title = "Paste the link that you were sent",
                                   .choices = {"Join", "Cancel"},
                                   .entry = "",
                                   .answer = answer_link});
    }
}

void together_offer(App *app) {
    dialog_open(app, &(Dialog){.title = "Play together",
                               .text = "One of you hosts, and sends the others a link.",
                               .choices = {"Host", "Join", "Cancel"},
                               .answer = answer_role});
}
