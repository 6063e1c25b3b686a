/* A hub that listens: `starbeat serve`, and the inside of a desktop that hosts by itself. */
#pragma once

#include <stdatomic.h>

#include "net/hub.h"
#include "net/link.h"
#include "net/site.h"
#include "platform/thread.h"

#define SERVER_DEFAULT_ADDRESS "127.0.0.1"

enum { SERVER_DEFAULT_PORT = 7120 };

typedef struct ServerSetup {
    const char *address;
    int port;              /* 0 takes any that is free */
    const char *site;      /* NULL for the game's own */
    const char *only_code; /* of a desktop's own room, or NULL to keep anybody's */
} ServerSetup;

typedef struct Server {
    Hub *hub;
    Sockets *sockets;
    Site site;
    SocketAddress address; /* by which others reach it */
    SocketAddress nearby;  /* and this machine does */
    Thread thread;
    atomic_bool runs_apart;
} Server;

/* NULL on error. */
Server *server_create(const ServerSetup *setup, Error *error);

/* Accepts NULL. */
void server_destroy(Server *server);

/* Serves until the rooms have had their next turn, or something has happened. */
void server_serve(Server *server);

/* Leaves that to a thread, so that the rooms keep time whatever the program does. From then on,
 * only its site and its addresses may be read. */
bool server_run_apart(Server *server, Error *error);

/* Whether only this machine can reach it. */
bool server_is_private(const Server *server);
