/* Plants a blunder in matches that are being won, and sees whether the review finds it. */
#pragma once

#include "league/league.h"

/* Prints how it did. The blunderer is Hard. */
bool blunders_measure(const League *league, int matches, Error *error);
