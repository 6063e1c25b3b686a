/* Sets of stars that the player keeps, to select again with one key or one tap. */
#pragma once

#include "command/player_input.h"

/* Keeps the selected stars as that group, or with NEXT_GROUP as the first that is free. */
enum { NEXT_GROUP = -1 };
void control_group_keep(PlayerInput *player, int group);

/* Selects that group, or with NEXT_GROUP the one after the last that was selected. */
void control_group_select(PlayerInput *player, int group, bool add);

/* How many of a group's stars the player can still select. */
int control_group_size(const PlayerInput *player, int group);

/* The key that selects a group. */
KeyLabel control_group_key(const PlayerInput *player, int group);
