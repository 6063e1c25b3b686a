/* The map as the editor shows it, private to src/editor. */
#pragma once

#include "editor/editor_state.h"

/* Shows the whole map, with room around it to work in. */
void map_view_fit(EditorState *editor);

/* Does that if a selected star is out of sight. */
void map_view_show_selection(EditorState *editor);

/* Whether the heat map is drawn, in place of who reaches what first. */
bool map_view_shows_heat(const EditorState *editor);

void map_view_draw(const EditorState *editor, App *app);
