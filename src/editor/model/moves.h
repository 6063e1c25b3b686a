/* Edits that move the selection, as seen from the copies by which it is held. The other copies
 * follow. No move of a group splits a thing that is its own copy. */
#pragma once

#include "editor/model/draft.h"

enum { SAME_PLACE = 3 * UNIT }; /* more than the rounding of a turned copy */

/* Moves it from where it is. A star that moves alone leaves its orbit's centre. */
void edit_move(Draft *draft, Point by);

/* Turns it anticlockwise about the centre, and multiplies its distance from there. */
void edit_swing(Draft *draft, double degrees, double stretch);

/* Moves one end of the first selected piece. If the last commit left it as its own copy the other
 * way round, the other end keeps it so. */
void edit_set_end(Draft *draft, int end, Point to);

/* Ends a move: a star on a slanted axis is rewritten as its copy on the upright one, where whole
 * numbers hold it exactly. */
void edit_settle(Draft *draft);
