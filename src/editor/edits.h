/* What can be done to a draft. Edits act on the selection, stars and terrain alike, as seen from
 * the copies by which it is held, and the other copies follow. None can give a star values that a
 * file may not hold. */
#pragma once

#include "editor/draft.h"

/* Adds an empty star and selects it alone. False if the map is full. */
bool edit_place(Draft *draft, Point at);

/* Puts each selected star at its place in `from`, which is by star of the design, plus `by`. No
 * move of a group splits a star that is its own copy. */
void edit_move_from(Draft *draft, const Point *from, Point by);

/* Moves the whole selection from where it is. A star that moves alone leaves its orbit's centre. */
void edit_move(Draft *draft, Point by);

/* The same from where the last commit left it. */
void edit_drag(Draft *draft, Point by);

/* Turns the selection anticlockwise about the centre, and multiplies its distance from there. */
void edit_swing(Draft *draft, double degrees, double stretch);

/* Ends a move: a star on a slanted axis is rewritten as its copy on the upright one, where whole
 * numbers hold it exactly. */
void edit_settle(Draft *draft);

/* Copies the selection to a clear place nearby and selects the copies. False if the map is full. */
bool edit_duplicate(Draft *draft);

void edit_delete(Draft *draft);

/* Each keeps the other values legal: a level above the highest raises that, and so on. */
void edit_set_owner(Draft *draft, int owner);
void edit_set_level(Draft *draft, int level);
void edit_set_max_level(Draft *draft, int max_level);
void edit_set_troops(Draft *draft, int troops);

/* The map gains points with its first crown, and loses them with its last. */
void edit_set_crown(Draft *draft, bool crown);

/* Sets the selected stars turning as one, at a legal pace: round the map's centre, or under a
 * mirror in small circles of their own. */
void edit_start_orbit(Draft *draft);

/* The beats of a turn, or 0 to stand still; and its centre. */
void edit_set_orbit(Draft *draft, int32_t beats);
void edit_set_pivot(Draft *draft, Point at);

/* Names the first selected star. False if the name is empty, taken or not fit for a heading. */
bool edit_rename(Draft *draft, const char *name);

/* Sets the selection free of the symmetry: its copies stay, as free stars of their own. False if
 * the map is too full. */
bool edit_set_free(Draft *draft);

/* Puts it back, in place of any free stars that stand where its copies go, or like ones close by.
 */
void edit_rejoin(Draft *draft);

/* Going to `none` keeps every copy, and going to another drops each star that has become a copy of
 * an earlier one. False if the map is too full. */
bool edit_set_symmetry(Draft *draft, Symmetry symmetry);
