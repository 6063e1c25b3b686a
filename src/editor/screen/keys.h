/* The editor's keys, which go by what is printed on them. One that it has no use for steers the
 * camera as it does in a match. */
#pragma once

#include "editor/screen/editor_state.h"

/* Takes a key that goes down or comes up. */
void keys_input(EditorState *editor, App *app, const Input *input);

/* What Escape and a controller's B do: one step towards leaving. */
void keys_go_back(EditorState *editor, App *app);
