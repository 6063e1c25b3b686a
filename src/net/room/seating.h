/* Who belongs to a room, and where they sit. A person is known by their token alone. */
#pragma once

#include "net/room/room_state.h"

Refusal seating_admit(Room *room, int peer, bool opens, Reader *hello);

/* Lays out the seats that the leader has chosen. Whoever loses one is given another, or watches
 * until there is one again. */
void seating_arrange(Room *room);

void seating_sit(Room *room, int member, int32_t faction);
void seating_rename(Room *room, int member, const char *name);

/* Forgets those who have left, or stayed away, unless their match is still running. */
void seating_clear_out(Room *room);
