/* With libwebsockets, on every desktop. */
#include "platform/socket.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/network.h"

enum {
    UNSENT_LIMIT = 8 << 20,
    ALL_HELD_LIMIT = 256 << 20, /* unsent and half received; past it each has only its share */
    HELD_SHARE = 64 << 10,
    HEADER_BYTES = 32000, /* a browser sends every cookie of the domain */
    HEADERS_AT_ONCE = 256,
    HANDSHAKE_SECONDS = 5,
    FAREWELL_SECONDS = 2,
    ROUNDS_AT_ONCE = 256,
    SPARE_FILES = 128,
};

typedef struct Connection {
    struct lws *wsi; /* NULL if the number is free */
    bool closing, overflowed;
    Bytes incoming;
    Bytes unsent; /* a block for each message, with room before it for the frame's head */
    size_t sent;
} Connection;

struct Sockets {
    lws_sorted_usec_list_t alarm;
    struct lws_context *context;
    SocketEvents events;
    Connection *connections;
    int most, port;
    size_t all_held;
    bool secure, silenced;
    bool busy; /* something happened in this round */
};

/* The library keeps one more than a connection's number for it. */
static int number_of(const int *kept) {
    return kept ? *kept - 1 : -1;
}

static int take_opening(Sockets *sockets, struct lws *wsi, int *kept) {
    for (int id = 0; id < sockets->most; id++) {
        if (!sockets->connections[id].wsi) {
            sockets->connections[id].wsi = wsi;
            *kept = id + 1;
            sockets->events.opened(sockets->events.context, id);
            return 0;
        }
    }
    return -1;
}

static void take_closing(Sockets *sockets, int id, const char *why) {
    Connection *connection = &sockets->connections[id];
    bool expected = connection->closing || sockets->silenced;
    sockets->all_held -= connection->unsent.size + connection->incoming.size;
    bytes_free(&connection->incoming);
    bytes_free(&connection->unsent);
    *connection = (Connection){0};
    if (!expected) {
        sockets->events.closed(sockets->events.context, id, why);
    }
}

static bool may_hold(const Sockets *sockets, size_t size, size_t most) {
    return size <= most && (size <= HELD_SHARE || sockets->all_held <= ALL_HELD_LIMIT);
}

static int take_part(Sockets *sockets, int id, const void *data, size_t size) {
    Connection *connection = &sockets->connections[id];
    Bytes *incoming = &connection->incoming;
    if (!may_hold(sockets, incoming->size + size, sockets->events.largest_message)) {
        return -1;
    }
    bytes_put(incoming, data, size);
    sockets->all_held += size;
    if (lws_is_final_fragment(connection->wsi)) {
        if (!connection->closing && !sockets->silenced) {
            sockets->events.received(sockets->events.context, id, incoming->data, incoming->size);
        }
        sockets->all_held -= incoming->size;
        bytes_free(incoming);
    }
    return 0;
}

static int write_next(Sockets *sockets, Connection *connection) {
    Bytes *unsent = &connection->unsent;
    if (!unsent->size) {
        return connection->closing ? -1 : 0;
    }
    Reader rest = reader_of(unsent->data + connection->sent, unsent->size - connection->sent);
    size_t size = reader_u32(&rest);
    uint8_t *message = unsent->data + connection->sent + sizeof(uint32_t) + LWS_PRE;
    connection->sent += sizeof(uint32_t) + LWS_PRE + size;
    if (lws_write(connection->wsi, message, size, LWS_WRITE_BINARY) < 0) {
        return -1;
    }
    if (connection->sent >= unsent->size / 2) {
        sockets->all_held -= connection->sent;
        unsent->size -= connection->sent;
        memmove(unsent->data, unsent->data + connection->sent, unsent->size);
        connection->sent = 0;
    }
    if (unsent->size || connection->closing) {
        lws_callback_on_writable(connection->wsi);
    } else {
        bytes_free(unsent);
    }
    return 0;
}

static int answer_request(const Sockets *sockets, struct lws *wsi, const char *path) {
    const char *type = NULL, *file = sockets->events.page(sockets->events.context, path, &type);
    if (!file) {
        lws_return_http_status(wsi, HTTP_STATUS_NOT_FOUND, sockets->events.no_page);
        return lws_http_transaction_completed(wsi);
    }
    int done = lws_serve_http_file(wsi, file, type, NULL, 0);
    return done < 0 || (done > 0 && lws_http_transaction_completed(wsi));
}

static const char *why_unreached(const Sockets *sockets) {
    return sockets->secure ? "no Starbeat answers there with a certificate that is trusted"
                           : "no Starbeat answers there";
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *kept, void *in,
                    size_t size) {
    Sockets *sockets = lws_context_user(lws_get_context(wsi));
    int id = number_of(kept);
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED:
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        sockets->busy = true;
        return sockets->silenced ? -1 : take_opening(sockets, wsi, kept);
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_CLIENT_RECEIVE:
        sockets->busy = true;
        return id < 0 ? -1 : take_part(sockets, id, in, size);
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        sockets->busy = true;
        return id < 0 ? -1 : write_next(sockets, &sockets->connections[id]);
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLIENT_CLOSED:
        if (id >= 0) {
            take_closing(sockets, id, "the connection was closed");
        }
        return 0;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        take_closing(sockets, 0, why_unreached(sockets));
        return 0;
    case LWS_CALLBACK_HTTP:
        sockets->busy = true;
        return answer_request(sockets, wsi, in);
    default:
        return lws_callback_http_dummy(wsi, reason, kept, in, size);
    }
}

static Sockets *create(struct lws_context_creation_info *info, int most, SocketEvents events) {
    static const struct lws_protocols protocols[] = {
        {.name = "starbeat", .callback = on_event, .per_session_data_size = sizeof(int)}, {0}};
    Sockets *sockets = memory_new(1, sizeof *sockets);
    sockets->events = events;
    sockets->most = most;
    sockets->connections = memory_new((size_t)most, sizeof(Connection));
    info->protocols = protocols;
    info->user = sockets;
    info->gid = info->uid = -1;
    info->max_http_header_data = HEADER_BYTES;
    info->max_http_header_pool = HEADERS_AT_ONCE;
    info->timeout_secs = HANDSHAKE_SECONDS;
    /* Or it would take one from the environment, even for loopback. */
    info->http_proxy_address = "";
    info->fd_limit_per_thread = (unsigned)most + SPARE_FILES;
    lws_set_log_level(0, NULL);
    sockets->context = lws_create_context(info);
    return sockets;
}

Sockets *sockets_listen(const char *address, int port, int most, SocketEvents events,
                        Error *error) {
    bool everywhere = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    struct lws_context_creation_info info = {
        .port = port,
        .iface = everywhere                          ? NULL
                 : strcmp(address, "localhost") == 0 ? "127.0.0.1"
                                                     : address,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (strchr(address, ':') ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6)};
    network_allow_connections(2 * most + 8 * SPARE_FILES);
    Sockets *sockets = create(&info, most, events);
    struct lws_vhost *vhost = sockets->context ? lws_create_vhost(sockets->context, &info) : NULL;
    sockets->port = vhost ? lws_get_vhost_listen_port(vhost) : 0;
    if (sockets->port <= 0) {
        error_set(error, NULL, 0,
                  "cannot listen on %s, port %d: is the port in use, or the address not this "
                  "machine's?",
                  address, port);
        sockets_destroy(sockets);
        return NULL;
    }
    return sockets;
}

int sockets_port(const Sockets *sockets) {
    return sockets->port;
}

/* Where a name has both kinds of address, the library would try only the newer. */
static bool has_only_ipv6(const char *host) {
    struct addrinfo *found = NULL;
    bool only = getaddrinfo(host, NULL, &(struct addrinfo){0}, &found) == 0;
    for (const struct addrinfo *one = found; one; one = one->ai_next) {
        only &= one->ai_family != AF_INET;
    }
    if (found) {
        freeaddrinfo(found);
    }
    return only;
}

Sockets *sockets_connect(const SocketAddress *address, SocketEvents events, Error *error) {
    char *authorities = address->secure ? network_authorities() : NULL;
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .options = (address->secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0) |
                   (has_only_ipv6(address->host) ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6),
        .client_ssl_ca_mem = authorities,
        .client_ssl_ca_mem_len = authorities ? (unsigned)strlen(authorities) + 1 : 0};
    Sockets *sockets = create(&info, 1, events);
    free(authorities);
    sockets->secure = address->secure;
    char *path = text_format("%s/", address->path);
    struct lws_client_connect_info request = {
        .context = sockets->context,
        .address = address->host,
        .host = address->host,
        .port = address->port,
        .path = path,
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (address->secure ? LCCSCF_USE_SSL : 0),
        .alpn = "http/1.1", /* a proxy that offers HTTP/2 seldom carries WebSocket on it */
        .local_protocol_name = "starbeat"};
    sockets->silenced = true;
    bool began = sockets->context && lws_client_connect_via_info(&request);
    free(path);
    if (!began) {
        error_set(error, NULL, 0, "%s", why_unreached(sockets));
        sockets_destroy(sockets);
        return NULL;
    }
    sockets->silenced = false;
    return sockets;
}

void sockets_destroy(Sockets *sockets) {
    if (!sockets) {
        return;
    }
    sockets->silenced = true;
    if (sockets->context) {
        sockets_serve(sockets, 0);
        lws_context_destroy(sockets->context);
    }
    for (int id = 0; id < sockets->most; id++) {
        take_closing(sockets, id, "");
    }
    free(sockets->connections);
    free(sockets);
}

void sockets_send(Sockets *sockets, int id, const uint8_t *data, size_t size) {
    Connection *connection = &sockets->connections[id];
    if (!connection->wsi || connection->overflowed) {
        return;
    }
    if (!may_hold(sockets, connection->unsent.size - connection->sent + size, UNSENT_LIMIT)) {
        connection->overflowed = true;
        lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        return;
    }
    bytes_put_u32(&connection->unsent, (uint32_t)size);
    bytes_extend(&connection->unsent, LWS_PRE);
    bytes_put(&connection->unsent, data, size);
    sockets->all_held += sizeof(uint32_t) + LWS_PRE + size;
    lws_callback_on_writable(connection->wsi);
}

void sockets_close(Sockets *sockets, int id) {
    Connection *connection = &sockets->connections[id];
    if (connection->wsi) {
        connection->closing = true;
        lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, FAREWELL_SECONDS);
        lws_callback_on_writable(connection->wsi);
    }
}

/* The library runs its timers before it waits, and would then wait on. */
static void ring(lws_sorted_usec_list_t *alarm) {
    lws_cancel_service(((Sockets *)alarm)->context);
}

void sockets_serve(Sockets *sockets, double seconds) {
    if (seconds > 0) {
        lws_sul_schedule(sockets->context, 0, &sockets->alarm, ring, (lws_usec_t)(seconds * 1e6));
        lws_service(sockets->context, 0);
        lws_sul_cancel(&sockets->alarm);
    }
    sockets->busy = true;
    for (int round = 0; round < ROUNDS_AT_ONCE && sockets->busy; round++) {
        sockets->busy = false;
        lws_service(sockets->context, -1);
    }
}
