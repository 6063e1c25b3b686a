#include "menus/together.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/code.h"
#include "menus/lobby_screen.h"
#include "net/capacity.h"
#include "net/link_find.h"
#include "platform/runtime.h"
#include "ui/dialog.h"
#include "ui/format.h"

#define FIRST_MAP "trefoil"

SessionSetup together_session_setup(void) {
    return (SessionSetup){.keeps_time = true, .capacity = capacity_measure()};
}

static Online *open_room(const char *server, ServerSetup own, Error *error) {
    Map *map = map_load(FIRST_MAP, error);
    Online *online = map ? online_host(together_session_setup(), map, server, own, error) : NULL;
    map_destroy(map);
    if (online) {
        session_sit(online->session, 1);
    }
    return online;
}

/* If another program has the usual port, any will do: the link names it. */
static void host_here(App *app, const char *address) {
    Error error;
    Online *online =
        open_room(NULL, (ServerSetup){.address = address, .port = SERVER_DEFAULT_PORT}, &error);
    online = online ? online : open_room(NULL, (ServerSetup){.address = address}, &error);
    if (online) {
        app_push(app, lobby_screen_create(online, (RoomStart){0}));
    } else {
        app_report(app, &error);
    }
}

typedef Online *Attempt(const char *entry, Error *error);

static Online *host_there(const char *server, Error *error) {
    return open_room(server, (ServerSetup){0}, error);
}

static Online *join(const char *link, Error *error) {
    return online_join(together_session_setup(), link, error);
}

static char *entry_of(const Link *link) {
    return text_format("%s%s", link_text(link).text, link->watches ? "#watch" : "");
}

/* The field has one line, so it takes only the link of a message. A map arrives as it does
 * anywhere.
 */
static char *take_link(App *app, const char *message) {
    Link link;
    Error error;
    if (link_find(&link, message, strlen(message), &error)) {
        return entry_of(&link);
    }
    if (app->receive && code_is(message, strlen(message))) {
        app->receive(app, message, false);
        return text_copy("");
    }
    return NULL;
}

typedef struct Question {
    const char *title, *text, *hint, *button;
    Attempt *attempt;
    char *(*take_pasted)(App *app, const char *text);
} Question;

static const Question which_server = {
    "Which server?",     "The address of a “starbeat serve” that you all can reach.",
    "wss://example.org", "Open a room",
    host_there,          NULL};
static const Question which_link = {
    "Join a room", "Paste the link that the host sent you.", "Link", "Join", join, take_link};

static void ask(App *app, const Question *question, const char *text, const char *entry);

/* An answer that will not do is given back to be mended. */
static void answer_question(App *app, void *context, int choice, const char *entry) {
    const Question *question = context;
    Error error;
    Online *online = choice == 0 ? question->attempt(entry, &error) : NULL;
    if (online) {
        app_push(app, lobby_screen_create(online, (RoomStart){0}));
    } else if (choice == 0) {
        ask(app, question, format_sentence(error.text).text, entry);
    }
}

static void ask(App *app, const Question *question, const char *text, const char *entry) {
    dialog_open(app, &(Dialog){.title = question->title,
                               .text = text,
                               .choices = {question->button, "Cancel"},
                               .entry = entry ? entry : "",
                               .hint = question->hint,
                               .take_pasted = question->take_pasted,
                               .answer = answer_question,
                               .context = (void *)question});
}

static void ask_for_server(App *app) {
    ask(app, &which_server, which_server.text, getenv("STARBEAT_SERVER"));
}

static void answer_where(App *app, void *context, int choice, const char *entry) {
    (void)context;
    (void)entry;
    if (choice == 1) {
        ask_for_server(app);
    } else if (choice >= 0) {
        host_here(app, choice == 0 ? "0.0.0.0" : SERVER_DEFAULT_ADDRESS);
    }
}

static void answer_role(App *app, void *context, int choice, const char *entry) {
    (void)context;
    (void)entry;
    if (choice == 0 && runtime_is_browser()) {
        ask_for_server(app);
    } else if (choice == 0) {
        dialog_open(app, &(Dialog){.title = "Where will the room be?",
                                   .text = "My network: Starbeat listens to it until you leave the "
                                           "room, and only your link lets anyone in.\n"
                                           "A server: for friends anywhere, if you know of one.\n"
                                           "Only here: for another window on this machine.",
                                   .choices = {"My network", "A server", "Only here"},
                                   .answer = answer_where});
    } else if (choice == 1) {
        ask(app, &which_link, which_link.text, NULL);
    }
}

void together_offer(App *app) {
    dialog_open(app, &(Dialog){.title = "Play together",
                               .text = "One of you hosts, and sends the others a link.",
                               .choices = {"Host", "Join", "Cancel"},
                               .answer = answer_role});
}

void together_offer_link(App *app, const Link *link) {
    char *entry = entry_of(link);
    ask(app, &which_link, "This is the link to a room.", entry);
    free(entry);
}
