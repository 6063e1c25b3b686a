/* What becomes of the troops that no project wants. */
#pragma once

#include "ai/turn.h"

/* Moves idle troops toward the front, and most of all to one staging star, in batches. */
void idle_troops_advance(AiTurn *turn);

/* Brings in our troops that stand in open space, as a person whose seat we took may have left.
 * Those of a trick are left until it is over, and a swerving attack turns in on its star. */
void idle_troops_collect(AiTurn *turn);

/* Breaks a deadlock: once its patience has run out, it throws its army at the enemy it most wants
 * to weaken, though no gain is certain. */
void idle_troops_storm(AiTurn *turn);
