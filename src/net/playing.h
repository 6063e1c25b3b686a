/* A session's match: who is played at this machine, their orders on the way to the room, and word
 * of how far it has come. Every machine plays the room's log alike, so the lead can pass at any
 * moment with nothing to take back. */
#pragma once

#include "net/session_state.h"

/* Seats a new match's players, and fills in how their orders travel. */
bool playing_attach(Session *session, MatchPeers *peers, Error *error);

void playing_update(Session *session);
