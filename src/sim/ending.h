/* Who is out, and who has won. */
#pragma once

#include "sim/engine.h"

/* Removes all of a faction's troops, and books them as faded. */
void ending_fade_troops(Sim *sim, int32_t faction);

/* Judges every faction on the same state, so that none goes first. True if any went out. */
bool ending_judge(Sim *sim);
