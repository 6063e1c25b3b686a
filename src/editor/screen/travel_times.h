/* The beats of flight from a star to its nearest neighbours and to each faction's nearest star,
 * with the ways drawn. They are for troops that leave at the moment shown. */
#pragma once

#include "editor/screen/editor_state.h"

void travel_times_draw(const EditorState *editor, App *app, Point from);
