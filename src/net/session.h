/* Playing together, as a state machine: messages from the hub and the time go in, and messages for
 * the hub come out in `outbox`. online.h joins one to a real connection. */
#pragma once

#include "net/session_state.h"

/* A host's room starts with one seat for each faction of the map, and the host in none. NULL if the
 * map cannot be sent. */
Session *session_create_host(const SessionSetup *setup, const Map *map, Error *error);
Session *session_create_guest(const SessionSetup *setup);
void session_destroy(Session *session);

void session_connected(Session *session, double now);
void session_receive(Session *session, const uint8_t *data, size_t size, double now);
void session_disconnected(Session *session, const char *why);

/* Call it often, and after any ticks. */
void session_update(Session *session, double now);

/* The match of the round that is due: the host's leads, and a guest's follows. The caller owns it,
 * and calls session_detach before destroying it. NULL on error. */
Match *session_create_match(Session *session, Error *error);

/* Whether the host has not been heard from, and all that it sent has been played. */
bool session_is_stranded(const Session *session);

/* Leaves the room, and gives every other faction of the match to the AI. */
bool session_carry_on(Session *session, Error *error);

/* Wishes, which the host may grant. */
void session_pause(Session *session, bool paused);
void session_sit(Session *session, int32_t faction);
void session_rename(Session *session, const char *name);
void session_signal(Session *session, SignalKind kind, Point at);

/* Takes the next thing to tell the player, as a new string, or NULL. */
char *session_take_notice(Session *session);
