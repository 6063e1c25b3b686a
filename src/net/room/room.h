/* A room as its server keeps it: who belongs to it, what they play, and the log of their orders. It
 * keeps the match's time, and says who leads. It runs no match, and knows nothing of sockets or
 * clocks: messages and the time go in, and messages come out. */
#pragma once

#include "net/room/post.h"

Room *room_create(RoomPost post, double now);

/* Sends everyone away first. */
void room_destroy(Room *room, Refusal why);

/* Takes what follows the code in a greeting. Returns REFUSAL_NONE if the peer is in. */
Refusal room_admit(Room *room, int peer, bool opens, Reader *hello, double now);

void room_receive(Room *room, int peer, Reader *message, double now);
void room_disconnect(Room *room, int peer);

/* Moves its clock on by so many turns, judges who is there, and tells everyone. Returns why it is
 * to be closed, or REFUSAL_NONE. */
Refusal room_turn(Room *room, int turns, double now);

/* Time in which the server itself stood still is not counted against anyone. */
void room_excuse(Room *room, double seconds);

/* When anybody was last heard from. */
double room_last_heard(const Room *room);

/* The memory that its log takes; and forgets so much of its start that it takes no more than that.
 * The match goes on, but nobody can begin it again. */
size_t room_log_bytes(const Room *room);
void room_shorten_log(Room *room, size_t bytes);
