/* The buttons in the corner of a match for the player's control groups. */
#pragma once

#include "command/player_input.h"

/* Draws a button for each group, and acts on them. */
void group_buttons_run(PlayerInput *player);
