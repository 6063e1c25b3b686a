/* The match in a room. Orders enter its log with a tick, and its horizon moves on. By the clock it
 * waits for nobody while anybody keeps up. With no window among the players it goes in lockstep:
 * each beat waits for every faction's orders, and so plays as `starbeat sim` does. */
#pragma once

#include "net/room/room_state.h"

void umpire_begin(Room *room, uint64_t seed, int32_t beats);
void umpire_pause(Room *room, int member, bool paused);

/* Each takes what follows the round in a message. False if it is not allowed. */
bool umpire_take_report(Room *room, int member, Reader *reader);
bool umpire_take_orders(Room *room, int member, Reader *reader);
bool umpire_take_answer(Room *room, int member, Reader *reader);

/* Moves the horizon as far as it may go, after so many turns of the clock. */
void umpire_advance(Room *room, int turns);
