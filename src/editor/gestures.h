/* The editor's mouse, touch and keys, private to src/editor. */
#pragma once

#include "editor/studio.h"

void gestures_input(Studio *studio, App *app, const Input *input);
