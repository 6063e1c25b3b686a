/* What can be done to the walls, wormholes and novas of a draft. As with stars, edits are made as
 * seen from the copy that is held, and none can give a value that a file may not hold. */
#pragma once

#include "editor/draft.h"
#include "editor/motion.h"

enum { NEW_GATE_BEATS = 16 }; /* open, and shut */

/* Adds one and selects it alone. A nova takes `to` as a point on its rim. False if the map is full.
 */
bool edit_place_piece(Draft *draft, PieceKind kind, bool gate, Point from, Point to);

/* Moves one end of a selected piece. If the last commit left it as its own copy the other way
 * round, the other end keeps it so. */
void edit_set_end(Draft *draft, int index, int end, Point to);

/* Sets a key other than a place, in each selected piece that has it. An `open` of 0 makes a gate a
 * wall, and any other makes a wall a gate. */
void edit_set_piece_value(Draft *draft, int key, int32_t value);

/* Names the first selected piece. False if the name is empty, taken or not fit for a heading. */
bool edit_rename_piece(Draft *draft, const char *name);

/* The rest are the pieces' share of the edits in edits.h, which touch the draft afterwards. */
void pieces_move(Draft *draft, Motion motion, bool group);
bool pieces_can_double(const Draft *draft);
void pieces_duplicate(Draft *draft, Point by);
void pieces_delete(Draft *draft);

/* Whether every copy could be written out as a piece of its own. */
bool pieces_can_unfold(const Draft *draft);

/* Does that for the selected pieces and sets them free, or else for all of them. */
void pieces_unfold(Draft *draft, bool selected);
void pieces_rejoin(Draft *draft);

/* Drops each piece that is a copy of an earlier one. */
void pieces_fold(Draft *draft);
