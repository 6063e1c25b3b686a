/* The editor's marks on the things of a map: what is selected, pointed at, free or at fault, and
 * the knobs to drag. */
#pragma once

#include "editor/screen/editor_state.h"

void marks_draw(const EditorState *editor, Canvas *canvas, Handle pointed);
