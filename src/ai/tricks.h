/* The tricks that a personality may play. Each sends a few troops on an errand, which the dealer
 * then leaves alone. */
#pragma once

#include "ai/deal/hand.h"
#include "ai/mind.h"

/* Plays one, if it has any and the time has come. */
void tricks_play(Deal *deal, Memory *memory);
