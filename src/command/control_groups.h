/* Sets of stars that the player keeps, to select again with one key or one tap. */
#pragma once

#include "command/player_input.h"

/* Keeps the selected stars as that group, or with NEXT_GROUP as the first that is free. */
enum { NEXT_GROUP = -1 };
void control_group_keep(PlayerInput *player, int group);

/* Selects that group, or with NEXT_GROUP the one after the last that was selected. */
void control_group_select(PlayerInput *player, int group, bool add);

/* Draws a button for each group, and for a finger one to keep the selection. */
void control_groups_run(PlayerInput *player);
