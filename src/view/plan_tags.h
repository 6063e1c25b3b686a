/* A tag by the target of each plan, which says what it is waiting for, and cancels it if clicked.
 */
#pragma once

#include "command/player_input.h"

void plan_tags_run(PlayerInput *player, float bar_top);
