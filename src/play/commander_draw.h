/* What the player sees of their own hand. */
#pragma once

#include "play/commander.h"
#include "play/swarm_signs.h"

/* Draws rallies, the selection, and what a click would do. `tick` is the moment shown. */
void commander_draw(const Commander *commander, const SwarmSigns *signs, float tick);
