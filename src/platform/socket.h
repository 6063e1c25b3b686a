/* Whole binary messages over WebSocket: a listener with its connections, or one connection to
 * somewhere else. Nothing happens but within sockets_serve. A browser cannot listen. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct SocketAddress {
    bool secure;
    char host[256];
    int port;
    char path[256]; /* a folder, without its last slash */
} SocketAddress;

typedef struct Sockets Sockets;

/* Connections are numbered from 0, and a number is used again once it has closed. */
typedef struct SocketEvents {
    void *context;
    size_t largest_message; /* a larger one closes its connection */
    void (*opened)(void *context, int id);
    void (*received)(void *context, int id, const uint8_t *data, size_t size);
    void (*closed)(void *context, int id, const char *why); /* also one that never opened */

    /* For a listener: the file that answers a plain request, and its media type, or NULL. */
    const char *(*page)(void *context, const char *path, const char **type);
    const char *no_page; /* HTML for when there is none */
} SocketEvents;

/* Port 0 takes any that is free. NULL on error. */
Sockets *sockets_listen(const char *address, int port, int most, SocketEvents events, Error *error);
int sockets_port(const Sockets *sockets);

/* Its connection is number 0. NULL on error. */
Sockets *sockets_connect(const SocketAddress *address, SocketEvents events, Error *error);

/* Sends what it can without waiting, and closes all with no event. Accepts NULL. */
void sockets_destroy(Sockets *sockets);

/* It never waits. A connection that has left too much unread is closed. */
void sockets_send(Sockets *sockets, int id, const uint8_t *data, size_t size);

/* Closes one of a listener's connections after what was sent, with no more events. */
void sockets_close(Sockets *sockets, int id);

/* Sends and receives, waiting up to so many seconds for something to happen. */
void sockets_serve(Sockets *sockets, double seconds);
