/* Edits of the names and numbers of the selection, as seen from the copies by which it is held.
 * None can give a value that a file may not hold. */
#pragma once

#include "editor/model/draft.h"

#define NEW_STAR "field" /* its name */

enum { NEW_GATE_BEATS = 16 }; /* open, and shut */

/* Names the first selected thing. False if the name is empty, taken or not fit for a heading. */
bool edit_rename(Draft *draft, const char *name);

/* Each keeps the other values legal: a level above the highest raises that, and so on. */
void edit_set_owner(Draft *draft, int owner);
void edit_set_level(Draft *draft, int level);
void edit_set_max_level(Draft *draft, int max_level);
void edit_set_troops(Draft *draft, int troops);
void edit_set_crown(Draft *draft, bool crown);

/* The map gains points with its first crown, and loses them with its last. */
void edit_settle_points(Draft *draft);

/* Sets the selected stars turning as one, at a legal pace: round the map's centre, or under a
 * mirror in small circles of their own. */
void edit_start_orbit(Draft *draft);

/* The beats of a turn, or 0 to stand still; and its centre. */
void edit_set_orbit(Draft *draft, int32_t beats);
void edit_set_pivot(Draft *draft, Point at);

/* Sets a key other than a place, if the piece has it. An `open` of 0 makes a gate a wall, and any
 * other makes a wall a gate. */
void piece_set_value(DesignPiece *piece, int key, int32_t value);

/* The same for each selected piece. */
void edit_set_piece_value(Draft *draft, int key, int32_t value);
