/* The map as the editor shows it. */
#pragma once

#include "editor/screen/editor_state.h"

/* Whether the heat map is drawn, in place of who reaches what first. */
bool map_view_shows_heat(const EditorState *editor);

/* Covers the canvas. */
void map_view_draw(const EditorState *editor, App *app);
