/* The editor's marks on terrain: its handles, and what is selected, pointed at or at fault. Private
 * to src/editor. */
#pragma once

#include "editor/editor_state.h"

void terrain_marks_draw(const EditorState *editor, Canvas *canvas, Handle pointed);
