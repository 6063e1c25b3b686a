/* The match as a whole: who is ahead, whom to fight, how bold to be, and when it is lost. */
#pragma once

#include "ai/turn.h"

/* Brings the memory up to date, and fills in the turn's standings, nerve and mood. */
void strategy_take(AiTurn *turn);

/* Whether it has been beyond hope for long enough to resign. */
bool strategy_is_lost(const AiTurn *turn);
