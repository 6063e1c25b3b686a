/* Timing the game's drawing of every troop at 1080p, glow included, against SDL's software renderer
 * drawing the same troops as bare points. Neither is charged for clearing the picture, and SDL is
 * given its points ready projected. */
#pragma once

#include "result.h"

bool drawing_measure(const Sim *sim, Result *result, Error *error);
