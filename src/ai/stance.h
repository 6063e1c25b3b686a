/* The match as a whole: who is ahead, whom to fight, how bold to be, and when it is lost. */
#pragma once

#include "ai/mind.h"

/* Brings the memory up to date, and fills in the turn's standings, nerve and mood. */
void stance_take(Turn *turn);

/* Whether it has been beyond hope for long enough to resign. */
bool stance_is_lost(const Turn *turn);
