/* What can be wrong with a [star] or a piece of terrain once all its lines have been read. With
 * `garbled`, one of them was not understood, and may have been any key. Private to src/map. */
#pragma once

#include "map/design.h"

/* Also gives the star what follows from its keys: its level, and a place from an angle. */
void section_finish_star(DesignStar *star, bool garbled, Problems *problems);

/* Marks a piece as unreadable if a key is missing. */
void section_finish_piece(DesignPiece *piece, bool garbled, Problems *problems);
