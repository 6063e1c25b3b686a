/* A session on a real connection: to a server, or to one inside this program. Whoever is cut off
 * keeps trying to come back. */
#pragma once

#include "net/server.h"
#include "net/session.h"

typedef struct Online {
    Session *session;
    Link link;
    Server *server;   /* of a host that listens by itself */
    Sockets *sockets; /* NULL between two attempts */
    int lock;         /* on this person's identity */
    bool open, lost;
    double attempted; /* when it last began to connect */
    double cut_off;   /* when it found that it was, or 0 */
} Online;

/* Opens a room on the server with this address or, given NULL, on one of its own. It makes up a
 * code if the setup has none. NULL on error. */
Online *online_host(SessionSetup setup, const Map *map, const char *server, ServerSetup own,
                    Error *error);

/* If there is no such room, the session closes later. NULL if `link` is none. */
Online *online_join(SessionSetup setup, const char *link, Error *error);

/* Unless the session has left it, the room keeps their place. Accepts NULL. */
void online_destroy(Online *online);

/* Sends, receives and updates the session, waiting up to so many seconds for a message. */
void online_serve(Online *online, double seconds);

/* Whether the room is closed, or has been out of reach for long. */
bool online_is_lost(const Online *online);
