/* The editor's side panel: the map, the selected star, the analysis, and each faction's totals.
 * Private to src/editor. */
#pragma once

#include "editor/editor_state.h"

void panel_draw(EditorState *editor, App *app, Box box);
