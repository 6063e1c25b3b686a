/* The rest of `host` and `join`, once there is a connection: entering the room, and playing in it
 * with a window or without. */
#pragma once

#include "cli/room_options.h"
#include "menus/lobby_screen.h"

SessionSetup room_session_setup(const RoomOptions *options, int threads);

/* Takes over `online`, and returns the exit status. */
int room_run(Online *online, const RoomOptions *options, RoomStart start);
