/* What a room sends: to each connection, whatever it still lacks. */
#pragma once

#include "net/room/room_state.h"

void telling_welcome(Room *room, int member, uint8_t token);
void telling_pass_signal(Room *room, int member, Signal signal);
void telling_catch_up(Room *room);

/* Ends a member's connection, if they have one. They stay a member. */
void telling_dismiss(Room *room, int member, Refusal why);
