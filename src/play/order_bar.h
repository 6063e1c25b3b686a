/* The bar along the bottom of a match: every way to select and send, with its key. */
#pragma once

#include "play/player_input.h"

/* Draws the bar and acts on its buttons. With nothing selected it gives way to a line on the
 * controls, or without `hints` to nothing. */
void order_bar_run(PlayerInput *player, bool hints);
