/* Edits that add things to a draft and take them away: by hand, as copies of the selection, or as
 * the symmetry changes. What is added is selected. One that returns false found the map too full,
 * and has changed nothing. */
#pragma once

#include "editor/model/draft.h"

/* Adds an empty star. */
bool edit_place(Draft *draft, Point at);

/* Adds a piece. A nova takes `to` as a point on its rim. */
bool edit_place_piece(Draft *draft, PieceKind kind, bool gate, Point from, Point to);

/* The selection as a design of its own, as the copies by which it is held show it. */
Design edit_extract(const Draft *draft);

/* Adds all that another design holds, at a clear place near its own. With `in_place` its own place
 * is tried first. */
bool edit_insert(Draft *draft, const Design *other, bool in_place);

/* The two together: copies the selection to a clear place nearby. */
bool edit_duplicate(Draft *draft);

/* Removes the selection, with all its copies. */
void edit_delete(Draft *draft);

/* Sets the selection free of the symmetry: its copies stay, as free things of their own. */
bool edit_set_free(Draft *draft);

/* Puts it back, in place of any free things that stand where its copies go, or like ones close by.
 */
void edit_rejoin(Draft *draft);

/* Going to `none` keeps every copy, and going to another drops each thing that has become a copy of
 * an earlier one. */
bool edit_set_symmetry(Draft *draft, Symmetry symmetry);
