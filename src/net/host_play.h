/* The host's side of a match. Its own match leads: guests' orders enter it as they
 * arrive, and its order log goes out in turns. By the clock it waits for nobody. With no window
 * among the players it waits at each beat for their orders, and so plays as `starbeat sim` does. */
#pragma once

#include "net/session_state.h"

void host_play_begin(Session *session);

/* Seats the AIs and bots in a new match, and fills in the host's answers to it. */
bool host_play_attach(Session *session, Match *match, MatchPeers *peers, Error *error);

/* Takes a report, or word of a hash that differs. False if it is not allowed. */
bool host_play_hear(Session *session, int member, Message kind, Reader *reader);

/* Judges who is slow or away, and sends a turn if one is due. */
void host_play_update(Session *session, double elapsed);

/* Sends everyone all that has happened. */
void host_play_flush(Session *session);

/* Sends a newcomer all that the others have been sent. */
void host_play_catch_up(Session *session, uint16_t to);

/* Starts again to measure whether the host keeps up. */
void host_play_measure_afresh(Session *session);

/* Whether every guest who is connected has played as far as the host. */
bool host_play_is_followed(const Session *session);
