/* What the pointer can take hold of on the map, and what dragging it does.
 * Private to src/editor. */
#pragma once

#include "editor/editor_state.h"

/* The id of the star under a place on screen, or NO_STAR. */
int handles_star_at(const EditorState *editor, Vec screen);

/* The handle under a place on screen. Those of the selection come first. */
Handle handles_at(const EditorState *editor, Vec screen);

/* Where the draft keeps the grip of the thing that a handle belongs to. */
int *handles_grip(Draft *draft, Handle handle);

/* Begins a piece with the tool in hand, and returns the handle that draws it out. Its part is
 * PART_NONE if the map is full. */
Handle handles_place(EditorState *editor, Vec screen);

/* Where a press would put a new star, or begin a piece. */
Point handles_landing(const EditorState *editor, Vec screen);

/* Takes note of where the held handle is, and then moves it with the pointer. */
void handles_begin_drag(EditorState *editor);
void handles_drag(EditorState *editor);
