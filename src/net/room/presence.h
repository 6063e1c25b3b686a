/* Who is there, who leads, and which factions the leader's machine plays. */
#pragma once

#include "net/room/room_state.h"

void presence_judge(Room *room);

/* Whether a match in lockstep still waits for that member's orders. */
bool presence_is_awaited(const Room *room, int member);
