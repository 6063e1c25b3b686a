/* How the editor points the camera of a match at a map that keeps changing. */
#pragma once

#include "editor/screen/editor_state.h"

/* Call it once a frame, with the part of the canvas that is left for the map. */
void framing_update(EditorState *editor, const App *app, Box board);

/* Shows the whole map, with room around it to work in. */
void framing_fit(EditorState *editor);

/* Does that if a selected star is out of sight. */
void framing_show_selection(EditorState *editor);
