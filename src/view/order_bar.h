/* The bar along the bottom of a match: every way to select and send, with its key. */
#pragma once

#include "command/player_input.h"

/* Draws the bar, the groups and the plans' tags, and acts on them. With nothing selected the bar
 * gives way to a line on the controls, or without `hints` to nothing. */
void order_bar_run(PlayerInput *player, bool hints);

/* How far up from the bottom its buttons reach when something is selected. */
float order_bar_height(const PlayerInput *player);

/* Whether a finger's bar has Guard and Rally over it. */
bool order_bar_shows_more(const PlayerInput *player);
