#include "net/online.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "net/link_find.h"
#include "net/seat_file.h"
#include "platform/clock.h"

static const double RETRY_SECONDS = 1;

static void on_opened(void *context, int id) {
    (void)id;
    Online *online = context;
    online->open = true;
    session_connected(online->session, clock_seconds());
}

static void on_received(void *context, int id, const uint8_t *data, size_t size) {
    (void)id;
    session_receive(((Online *)context)->session, data, size, clock_seconds());
}

static void on_closed(void *context, int id, const char *why) {
    (void)id;
    Online *online = context;
    online->lost = true;
    session_disconnected(online->session, why);
}

static void connect_now(Online *online) {
    SocketEvents events = {.context = online,
                           .largest_message = HOST_MESSAGE_BYTES,
                           .opened = on_opened,
                           .received = on_received,
                           .closed = on_closed};
    Error error;
    online->open = online->lost = false;
    online->sockets = sockets_connect(&online->link.address, events, &error);
    online->attempted = online->session->heard = clock_seconds();
    if (!online->sockets) {
        session_disconnected(online->session, error.text);
    }
}

static bool listen_now(Online *online, ServerSetup own, Error *error) {
    own.for_own_host = true;
    online->server = server_create(&own, error);
    if (!online->server) {
        return false;
    }
    Link *link = &online->link;
    link->address = online->server->address;
    snprintf(link->code, sizeof link->code, "%s", online->session->setup.code);
    snprintf(link->address.path, sizeof link->address.path, "/%s", link->code);
    hub_connect(online->server->hub, SERVER_OWN_PEER, clock_seconds());
    session_connected(online->session, clock_seconds());
    return true;
}

/* Someone with a window goes by the name that they last chose. */
static const char *name_of(const SessionSetup *setup, char kept[PERSON_NAME_BYTES + 1]) {
    if (setup->name || !setup->keeps_time) {
        return setup->name;
    }
    seat_file_recall_name(kept);
    return kept;
}

Online *online_host(SessionSetup setup, const Map *map, const char *server, ServerSetup own,
                    Error *error) {
    char code[CODE_BYTES + 1], name[PERSON_NAME_BYTES + 1];
    setup.name = name_of(&setup, name);
    link_fresh_code(code);
    setup.code = setup.code ? setup.code : code;
    Online *online = memory_new(1, sizeof *online);
    online->session = session_create_host(&setup, map, error);
    if (!online->session || !(server ? link_on_server(&online->link, server, setup.code, error)
                                     : listen_now(online, own, error))) {
        online_destroy(online);
        return NULL;
    }
    if (server) {
        connect_now(online);
    }
    return online;
}

Online *online_join(SessionSetup setup, const char *link, Error *error) {
    Online *online = memory_new(1, sizeof *online);
    if (!link_find(&online->link, link, strlen(link), error)) {
        free(online);
        return NULL;
    }
    char name[PERSON_NAME_BYTES + 1];
    setup.name = name_of(&setup, name);
    setup.code = online->link.code;
    setup.watches |= online->link.watches;
    seat_file_recall(&online->link, &setup);
    online->session = session_create_guest(&setup);
    connect_now(online);
    return online;
}

static void send_outbox(Online *online) {
    Bytes *outbox = &online->session->outbox;
    for (Reader all = reader_of(outbox->data, outbox->size); all.left;) {
        Reader one = reader_block(&all);
        if (online->server) {
            hub_receive(online->server->hub, SERVER_OWN_PEER, one.data, one.left, clock_seconds());
        } else if (online->sockets && online->open) {
            sockets_send(online->sockets, 0, one.data, one.left);
        }
    }
    outbox->size = 0;
}

void online_destroy(Online *online) {
    if (!online) {
        return;
    }
    if (online->session) {
        send_outbox(online);
        session_destroy(online->session);
    }
    if (online->server) {
        hub_disconnect(online->server->hub, SERVER_OWN_PEER, clock_seconds());
    }
    server_destroy(online->server);
    sockets_destroy(online->sockets);
    free(online);
}

static void serve_own(Online *online, double seconds) {
    Bytes *inbox = &online->server->for_own_host;
    server_serve(online->server, inbox->size ? 0 : seconds);
    for (Reader all = reader_of(inbox->data, inbox->size); all.left;) {
        Reader one = reader_block(&all);
        session_receive(online->session, one.data, one.left, clock_seconds());
    }
    inbox->size = 0;
}

static void serve_connection(Online *online, double seconds) {
    Session *session = online->session;
    if (!online->sockets) {
        if (session->phase == SESSION_CUT_OFF &&
            clock_seconds() > online->attempted + RETRY_SECONDS) {
            connect_now(online);
        } else if (seconds > 0) {
            clock_sleep(seconds);
        }
        return;
    }
    sockets_serve(online->sockets, seconds);
    if (!online->lost && clock_seconds() > session->heard + SILENCE_SECONDS) {
        on_closed(online, 0, "nothing has been heard from the other end");
    }
    if (online->lost || session->phase == SESSION_CLOSED) {
        sockets_destroy(online->sockets);
        online->sockets = NULL;
    }
}

static void keep_seat(Online *online) {
    const Session *session = online->session;
    int32_t faction = session->lobby.members[session->self].faction;
    if (!session->hosts && faction &&
        (faction != online->kept_seat ||
         memcmp(online->kept_token.bytes, session->token.bytes, TOKEN_BYTES) != 0)) {
        online->kept_seat = faction;
        online->kept_token = session->token;
        seat_file_keep(&online->link, faction, &session->token);
    }
}

void online_serve(Online *online, double seconds) {
    Session *session = online->session;
    send_outbox(online);
    (online->server ? serve_own : serve_connection)(online, seconds);
    session_update(session, clock_seconds());
    if (session->outbox.size) {
        send_outbox(online);
        (online->server ? serve_own : serve_connection)(online, 0);
    }
    if (session->phase == SESSION_INSIDE) {
        online->cut_off = session->now;
        keep_seat(online);
    }
}
