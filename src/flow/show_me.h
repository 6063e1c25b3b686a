/* A match in which Master plays the player's seat, to be watched and then left. */
#pragma once

#include "flow/game_mode.h"

extern const GameMode show_me_mode;
