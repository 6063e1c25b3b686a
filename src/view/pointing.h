/* What the player points at, explained: a swarm, or a piece of terrain. A pause explains every
 * swarm. A finger points for a few seconds after it has touched. */
#pragma once

#include "view/match_display.h"

/* Start from zero. */
typedef struct Pointing {
    Vec at;
    double until;   /* in seconds */
    bool following; /* a finger has named a swarm, and `at` goes with it */
} Pointing;

void pointing_input(Pointing *pointing, const App *app, const Input *input);

/* Points with a controller's mark. */
void pointing_place(Pointing *pointing, Vec at);

/* Chooses the swarm that the display explains, and floats the words. If the cursor is `busy` with
 * an order, it is only on the rim of a nova that it points at that. */
void pointing_draw(Pointing *pointing, MatchDisplay *display, bool busy);
