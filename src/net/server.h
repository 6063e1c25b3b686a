/* A hub that listens: `starbeat serve`, and the inside of a desktop that hosts by itself. */
#pragma once

#include "net/hub.h"
#include "net/link.h"
#include "net/site.h"

#define SERVER_DEFAULT_ADDRESS "127.0.0.1"

enum { SERVER_DEFAULT_PORT = 7120, SERVER_OWN_PEER = MOST_PEERS };

typedef struct ServerSetup {
    const char *address;
    int port;          /* 0 takes any that is free */
    const char *site;  /* NULL for the game's own */
    bool for_own_host; /* its one room is that of SERVER_OWN_PEER */
} ServerSetup;

typedef struct Server {
    Hub *hub;
    Sockets *sockets;
    Site site;
    SocketAddress address; /* by which others reach it */
    Bytes for_own_host;    /* a block for each message */
} Server;

/* NULL on error. */
Server *server_create(const ServerSetup *setup, Error *error);

/* Accepts NULL. */
void server_destroy(Server *server);

/* Passes messages on, waiting up to so many seconds for one. */
void server_serve(Server *server, double seconds);

/* Whether only this machine can reach it. */
bool server_is_private(const Server *server);
