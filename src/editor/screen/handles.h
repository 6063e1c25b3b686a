/* What the pointer can take hold of on the map, and what dragging it does. Places are in the world.
 */
#pragma once

#include "editor/screen/editor_state.h"

/* The star that is shown at a place, or NULL. */
const Thing *handles_star_at(const EditorState *editor, Vec at);

/* The handle at a place. Those of the selection come first. */
Handle handles_at(const EditorState *editor, Vec at);

/* Where a press would put a new star, or begin a piece. */
Point handles_landing(const EditorState *editor, Vec at);

/* Begins a piece with the tool in hand, and returns the handle that draws it out. Its part is
 * PART_NONE if the map is full. */
Handle handles_place(EditorState *editor, Vec at);

/* Drags the handle that was pressed to a place. */
void handles_drag(EditorState *editor, Vec at);
