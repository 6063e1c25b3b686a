/* The panel's tab for the selection: every value of its stars, or else of its pieces. */
#pragma once

#include "editor/screen/editor_state.h"

void selection_tab_draw(EditorState *editor, Form *form);
