/* What the player sees of their own hand. */
#pragma once

#include "command/player_input.h"

/* Draws rallies, the selection, and where a click would send it. `tick` is the moment shown. */
void player_input_draw(const PlayerInput *player, float tick);

/* Draws what the cursor says, which goes over the bar and the tags. */
void player_input_draw_label(const PlayerInput *player);

/* Draws the cursor of a controller, or of anyone in company. player_input_draw_label does that
 * only for someone alone. */
void player_input_draw_mark(const PlayerInput *player);
