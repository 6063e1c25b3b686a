/* The editor's side panel: its tabs, the one for the map as a whole, and each faction's totals. */
#pragma once

#include "editor/screen/editor_state.h"

void panel_draw(EditorState *editor, App *app, Box box);
