/* Playing together, as a state machine: messages from the room and the time go in, and messages for
 * the room come out in `outbox`. online.h joins one to a real connection. */
#pragma once

#include "net/session_state.h"

/* Given a map it opens a room, with one seat for each faction and the host in none. NULL if the map
 * cannot be sent. */
Session *session_create(const SessionSetup *setup, const Map *map, Error *error);
void session_destroy(Session *session);

void session_connected(Session *session, double now);
void session_receive(Session *session, const uint8_t *data, size_t size, double now);
void session_disconnected(Session *session, const char *why);

/* Call it often, and after any ticks. */
void session_update(Session *session, double now);

/* The match of the round that is due. The caller owns it, and calls session_detach before
 * destroying it. NULL on error. */
Match *session_create_match(Session *session, Error *error);

/* Whether the room cannot be reached, and all that it sent has been played. */
bool session_is_stranded(const Session *session);

/* Whether the leader has ended the match early, and all of it has been played. */
bool session_is_called_off(const Session *session);

/* Gives up the person's place, unless a match is running: that keeps it for them. */
void session_leave(Session *session);

/* Leaves, and gives every other faction of the match to the AI. */
bool session_carry_on(Session *session, Error *error);

/* Wishes, which the room may grant. */
void session_pause(Session *session, bool paused);
void session_sit(Session *session, int32_t faction);
void session_rename(Session *session, const char *name);
void session_signal(Session *session, Signal signal);

/* Takes the next thing to tell the player, as a new string, or NULL. */
char *session_take_notice(Session *session);
