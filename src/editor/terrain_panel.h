/* The panel's rows for terrain, private to src/editor. */
#pragma once

#include "editor/fields.h"

/* The orbit and the crown of the selected stars. */
void terrain_panel_star(EditorState *editor, App *app, Column *column);

/* Every value of the selected pieces. Those of several kinds have none in common. */
void terrain_panel_pieces(EditorState *editor, App *app, Column *column);

/* The points that win, if the map has a crown. */
void terrain_panel_points(EditorState *editor, App *app, Column *column);
