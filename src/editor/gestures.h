/* The editor's mouse, touch and keys, private to src/editor. */
#pragma once

#include "editor/editor_state.h"

void gestures_input(EditorState *editor, App *app, const Input *input);
