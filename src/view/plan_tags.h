/* A tag by the target of each plan, which says what it is waiting for, and cancels it if clicked.
 */
#pragma once

#include "command/player_input.h"

/* Draws the tags above `bar_top`, and acts on them. */
void plan_tags_run(PlayerInput *player, float bar_top);
