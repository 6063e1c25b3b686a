/* A guest's side of a room, for session.c. It plays the host's order log as it comes, like a replay
 * that is still being written, and checks every beat's hash. Its own orders go to the host, and
 * take hold when they come back. It trusts nothing that it is sent. */
#pragma once

#include "net/session_state.h"

void guest_greet(Session *session);

/* Takes a message from the host. False if it makes no sense. */
bool guest_hear(Session *session, Reader *reader);

/* Makes a new match send its orders to the host. */
bool guest_attach(Session *session, Match *match, Error *error);

void guest_update(Session *session, double elapsed);
bool guest_tick(Session *session);
