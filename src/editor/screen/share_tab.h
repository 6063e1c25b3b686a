/* The panel's Share tab: the map's scenario, and the ways to give the map away. */
#pragma once

#include "editor/screen/editor_state.h"

void share_tab_draw(const EditorState *editor, Form *form);
