#include "net/online.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "net/identity.h"
#include "net/link_find.h"
#include "platform/clock.h"
#include "platform/file_lock.h"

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
                           .largest_message = MESSAGE_BYTES,
                           .opened = on_opened,
                           .received = on_received,
                           .closed = on_closed};
    Error error;
    online->open = online->lost = false;
    online->sockets = sockets_connect(
        online->server ? &online->server->nearby : &online->link.address, events, &error);
    online->attempted = online->session->heard = clock_seconds();
    if (!online->sockets) {
        session_disconnected(online->session, error.text);
    }
}

/* Someone with a window goes by the name that they last chose. */
static Online *enter(Online *online, SessionSetup setup, const Map *map, Error *error) {
    char name[PERSON_NAME_BYTES + 1];
    if (!setup.name && setup.keeps_time) {
        identity_recall_name(name);
        setup.name = name;
    }
    setup.code = online->link.code;
    online->lock = identity_take(&online->link, &setup);
    online->session = session_create(&setup, map, error);
    if (!online->session) {
        online_destroy(online);
        return NULL;
    }
    connect_now(online);
    return online;
}

static Online *create(void) {
    Online *online = memory_new(1, sizeof *online);
    online->lock = FILE_LOCK_FAILED;
    return online;
}

Online *online_host(SessionSetup setup, const Map *map, const char *server, ServerSetup own,
                    Error *error) {
    Online *online = create();
    Link *link = &online->link;
    link_set_code(link, setup.code);
    own.only_code = link->code;
    if (server ? !link_read_server(link, server, error)
               : !(online->server = server_create(&own, error)) ||
                     !server_run_apart(online->server, error)) {
        online_destroy(online);
        return NULL;
    }
    link->address = server ? link->address : online->server->address;
    return enter(online, setup, map, error);
}

Online *online_join(SessionSetup setup, const char *link, Error *error) {
    Online *online = create();
    if (!link_find(&online->link, link, strlen(link), error)) {
        online_destroy(online);
        return NULL;
    }
    setup.watches |= online->link.watches;
    online->link.watches = setup.watches;
    return enter(online, setup, NULL, error);
}

static void send_outbox(Online *online) {
    Bytes *outbox = &online->session->outbox;
    for (Reader all = reader_of(outbox->data, outbox->size);
         all.left && online->sockets && online->open;) {
        Reader one = reader_block(&all);
        sockets_send(online->sockets, 0, one.data, one.left);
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
    sockets_destroy(online->sockets);
    server_destroy(online->server);
    file_lock_release(online->lock);
    free(online);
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
    if (!online->lost && clock_seconds() > session->heard + (session->welcomed ? PATIENCE_SECONDS
                                                                               : SILENCE_SECONDS)) {
        on_closed(online, 0, "nothing has been heard from the other end");
    }
    if (online->lost || session->phase == SESSION_CLOSED) {
        sockets_destroy(online->sockets);
        online->sockets = NULL;
    }
}

void online_serve(Online *online, double seconds) {
    Session *session = online->session;
    send_outbox(online);
    serve_connection(online, seconds);
    session_update(session, clock_seconds());
    if (session->outbox.size) {
        send_outbox(online);
        serve_connection(online, 0);
    }
    bool began = session->phase == SESSION_CUT_OFF && online->cut_off == 0;
    online->cut_off = began                               ? session->now
                      : session->phase == SESSION_CUT_OFF ? online->cut_off
                                                          : 0;
}

bool online_is_lost(const Online *online) {
    return online->session->phase == SESSION_CLOSED ||
           (online->cut_off > 0 && online->session->now > online->cut_off + RETURN_SECONDS);
}
