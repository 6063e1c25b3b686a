/* The map as the editor shows it, private to src/editor. */
#pragma once

#include "editor/editor_state.h"

/* Shows the whole map, with room around it to work in. */
void map_view_fit(EditorState *editor);

/* Does that if a selected star is out of sight. */
void map_view_show_selection(EditorState *editor);

/* The id of the star under a place on screen, or NO_STAR. */
int map_view_star_at(const EditorState *editor, Vec screen);

/* Where a click at a place on screen would put a new star. */
Point map_view_landing(const EditorState *editor, Vec screen);

/* Whether the heat map is drawn, in place of who reaches what first. */
bool map_view_shows_heat(const EditorState *editor);

void map_view_draw(const EditorState *editor, App *app);
