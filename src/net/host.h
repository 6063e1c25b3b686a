/* The choices that a room's host makes, or whoever has the lead in their absence. Each takes effect
 * when the room's lobby comes back. */
#pragma once

#include "net/session_state.h"

/* Each of these is for a room that is not playing. */

/* False if the map is too large to send. */
bool host_set_map(Session *session, const Map *map, Error *error);

/* Gives a faction to one or two people, or with no seats to `who`: an AI, or a bot if the command
 * line named it. */
void host_set_player(Session *session, int32_t faction, int32_t seats, const char *who);

void host_set_swarm(Session *session, int32_t swarm);

/* Begins a round, which stops after `beats` unless that is 0. The AI holds any free seat. */
void host_begin_round(Session *session, uint64_t seed, int32_t beats);

/* These may be made at any time. */
void host_set_speed(Session *session, int32_t speed);

/* Brings everyone back to the lobby. */
void host_return_to_lobby(Session *session);
