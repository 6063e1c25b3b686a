/* Plays a score's parts, balances them, and puts them in a hall with an echo. */
#pragma once

#include "score.h"

/* The finished track, exactly as long as its bars, as a new array. */
Stereo *studio_render(const Score *score);
