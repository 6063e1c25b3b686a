/* A guest's side of a room, for session.c. It gathers the host's order log as it comes, for its
 * match to follow like a replay that is still being written. Its own orders go to the host, and
 * take hold when they come back. It trusts nothing that it is sent. */
#pragma once

#include "net/session_state.h"

void guest_greet(Session *session);

/* Takes a message from the host. False if it makes no sense. */
bool guest_hear(Session *session, Reader *reader);

/* Fills in a guest's answers to a new match. */
void guest_attach(Session *session, MatchPeers *peers);

void guest_update(Session *session, double elapsed);
