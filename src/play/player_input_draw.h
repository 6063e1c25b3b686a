/* What the player sees of their own hand. */
#pragma once

#include "play/player_input.h"
#include "play/swarm_labels.h"

/* Draws rallies, the selection, and what a click would do. `tick` is the moment shown. */
void player_input_draw(const PlayerInput *player, const SwarmLabels *signs, float tick);

/* Draws the cursor of a controller, or of anyone in company. player_input_draw does that
 * only for someone alone. */
void player_input_draw_mark(const PlayerInput *player);
