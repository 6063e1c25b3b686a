/* Saving stars and saving troops. */
#pragma once

#include "ai/turn.h"

/* Reinforces the stars that would fall and can be reached in time, the dearest first. Help leaves
 * no sooner than it must, so that a feint draws little. */
void defence_reinforce(AiTurn *turn);

/* Takes the garrison off a star that a nova is about to empty. */
void defence_evacuate(AiTurn *turn);

/* Turns back an attack that will fail and that no plan stands behind. */
void defence_recall(AiTurn *turn);

/* Moves a garrison out of the way of an attack too small to kill, which then wastes itself. */
void defence_dodge(AiTurn *turn);
