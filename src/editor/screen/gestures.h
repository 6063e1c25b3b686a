/* What the mouse and the fingers do on the editor's map. The left button or one finger edits. The
 * other buttons, the wheel and two fingers are the camera's. */
#pragma once

#include "editor/screen/editor_state.h"

/* Takes any input but a key. */
void gestures_input(EditorState *editor, App *app, const Input *input);

/* Ends any gesture. What the pointer has done since it was pressed is taken back. */
void gestures_call_off(EditorState *editor);
