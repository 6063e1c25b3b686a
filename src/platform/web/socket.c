/* With the browser's own WebSocket. What it reports between two calls of sockets_serve is kept. */
#include "platform/socket.h"

#include <emscripten/websocket.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/web/page.h"

enum { UNREAD_LIMIT = 64 << 20 };

struct Sockets {
    EMSCRIPTEN_WEBSOCKET_T socket;
    SocketEvents events;
    bool open, announced, closed, mourned;
    Bytes unread; /* a block for each message */
};

static bool on_open(int kind, const EmscriptenWebSocketOpenEvent *event, void *context) {
    (void)kind;
    (void)event;
    ((Sockets *)context)->open = true;
    return true;
}

static bool on_message(int kind, const EmscriptenWebSocketMessageEvent *event, void *context) {
    (void)kind;
    Sockets *sockets = context;
    sockets->closed |=
        event->numBytes > sockets->events.largest_message || sockets->unread.size > UNREAD_LIMIT;
    if (!sockets->closed) {
        bytes_put_block(&sockets->unread, event->data, event->numBytes);
    }
    page_js_message_came();
    return true;
}

static bool on_close(int kind, const EmscriptenWebSocketCloseEvent *event, void *context) {
    (void)kind;
    (void)event;
    ((Sockets *)context)->closed = true;
    return true;
}

Sockets *sockets_listen(const char *address, int port, int most, SocketEvents events,
                        Error *error) {
    (void)address;
    (void)port;
    (void)most;
    (void)events;
    error_set(error, NULL, 0, "a browser can only host on a server");
    return NULL;
}

int sockets_port(const Sockets *sockets) {
    (void)sockets;
    return 0;
}

Sockets *sockets_connect(const SocketAddress *address, SocketEvents events, Error *error) {
    bool bracketed = strchr(address->host, ':') != NULL;
    char *url =
        text_format("%s://%s%s%s:%d%s/", address->secure ? "wss" : "ws", bracketed ? "[" : "",
                    address->host, bracketed ? "]" : "", address->port, address->path);
    EMSCRIPTEN_WEBSOCKET_T socket =
        page_js_may_connect(url)
            ? emscripten_websocket_new(&(EmscriptenWebSocketCreateAttributes){.url = url})
            : 0;
    free(url);
    if (socket <= 0) {
        error_set(error, NULL, 0,
                  "the browser cannot connect there; a page from https needs a wss link");
        return NULL;
    }
    Sockets *sockets = memory_new(1, sizeof *sockets);
    *sockets = (Sockets){.socket = socket, .events = events};
    emscripten_websocket_set_onopen_callback(socket, sockets, on_open);
    emscripten_websocket_set_onmessage_callback(socket, sockets, on_message);
    emscripten_websocket_set_onclose_callback(socket, sockets, on_close);
    return sockets;
}

void sockets_destroy(Sockets *sockets) {
    if (sockets) {
        emscripten_websocket_close(sockets->socket, 1000, "");
        emscripten_websocket_delete(sockets->socket);
        bytes_free(&sockets->unread);
        free(sockets);
    }
}

void sockets_send(Sockets *sockets, int id, const uint8_t *data, size_t size) {
    (void)id;
    if (!sockets->closed) {
        emscripten_websocket_send_binary(sockets->socket, (void *)data, size);
    }
}

void sockets_close(Sockets *sockets, int id) {
    (void)id;
    sockets->closed = sockets->mourned = true;
}

void sockets_serve(Sockets *sockets, double seconds) {
    (void)seconds;
    const SocketEvents *events = &sockets->events;
    if (sockets->open && !sockets->announced) {
        sockets->announced = true;
        events->opened(events->context, 0);
    }
    for (Reader all = reader_of(sockets->unread.data, sockets->unread.size); all.left;) {
        Reader one = reader_block(&all);
        events->received(events->context, 0, one.data, one.left);
    }
    sockets->unread.size = 0;
    if (sockets->closed && !sockets->mourned) {
        sockets->mourned = true;
        events->closed(events->context, 0,
                       sockets->open ? "the connection was closed" : "no Starbeat answers there");
    }
}
