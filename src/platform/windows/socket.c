/* The Windows build has no WebSocket library, so it refuses to listen or connect. */
#include "platform/socket.h"

#include <stdlib.h>

static Sockets *refuse(Error *error) {
    error_set(error, NULL, 0, "the Windows build cannot play together; use a browser");
    return NULL;
}

Sockets *sockets_listen(const char *address, int port, int most, SocketEvents events,
                        Error *error) {
    (void)address, (void)port, (void)most, (void)events;
    return refuse(error);
}

Sockets *sockets_connect(const SocketAddress *address, SocketEvents events, Error *error) {
    (void)address, (void)events;
    return refuse(error);
}

void sockets_destroy(Sockets *sockets) {
    (void)sockets;
}

/* With no Sockets, nothing calls the rest. */

int sockets_port(const Sockets *sockets) {
    (void)sockets;
    abort();
}

void sockets_send(Sockets *sockets, int id, const uint8_t *data, size_t size) {
    (void)sockets, (void)id, (void)data, (void)size;
    abort();
}

void sockets_close(Sockets *sockets, int id) {
    (void)sockets, (void)id;
    abort();
}

void sockets_serve(Sockets *sockets, double seconds) {
    (void)sockets, (void)seconds;
    abort();
}
