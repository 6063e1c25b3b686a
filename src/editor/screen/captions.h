/* The editor's words over the map. */
#pragma once

#include "editor/screen/editor_state.h"

/* At the top of `box` the map's name and file; at the bottom a hint and the first few problems. */
void captions_draw(const EditorState *editor, const App *app, Box box);
