/* The host's side of a room: it admits people, seats them, and decides the lobby. */
#pragma once

#include "net/session_state.h"

/* Each of these is for a room that is not playing. */

/* Copies the map. False if it is too large to send. */
bool host_set_map(Session *session, const Map *map, Error *error);

/* Gives a faction to one or two people, or with no seats to `who`: an AI, or a bot if the command
 * line named it. Those who lose a seat move to another, or watch. */
void host_set_player(Session *session, int32_t faction, int32_t seats, const char *who);

/* Lets `who` be a bot's command. */
void host_allow_commands(Session *session);

void host_set_swarm(Session *session, int32_t swarm);

/* Begins a round, which stops after `beats` unless that is 0. The AI holds any free seat. */
void host_begin_round(Session *session, uint64_t seed, int32_t beats);

/* These may be called at any time. */
void host_set_speed(Session *session, int32_t speed);

/* Lets go of the match, and brings everyone back to the lobby. */
void host_return_to_lobby(Session *session);

/* The rest is for session.c. */

/* Takes an envelope from the hub. */
void host_receive(Session *session, Envelope kind, Reader *reader);

/* Takes a message from a member, who may be the host. False if it is not allowed. */
bool host_hear(Session *session, int member, Reader *reader);

void host_update(Session *session, double elapsed);
