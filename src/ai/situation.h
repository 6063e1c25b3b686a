/* Reads the board star by star: what each can spare, what it must keep, and whose ground it is. */
#pragma once

#include "ai/turn.h"

/* Fills in every StarSite from the forecast. It needs the turn's nerve. */
void situation_read(AiTurn *turn);

/* Our star that is soonest and most safely reached from `at` and is not about to fall, other than
 * `except`; or NO_STAR. */
int32_t situation_refuge(const AiTurn *turn, Point at, int32_t except);
