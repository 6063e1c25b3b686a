/* The panel's Analysis tab: who tests the map, and the progress or the results of an analysis. */
#pragma once

#include "editor/screen/editor_state.h"

void analysis_tab_draw(EditorState *editor, Form *form);
