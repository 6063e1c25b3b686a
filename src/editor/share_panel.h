/* The panel's Share tab, private to src/editor: the map's scenario, and the ways to give it away.
 */
#pragma once

#include "editor/fields.h"

void share_panel_draw(EditorState *editor, App *app, Column *column);

/* A row that steps `name` through the installed AIs, and "", which shows as `unset`. True when it
 * changes. */
bool share_panel_ai(App *app, Column *column, const char *label, const char *unset,
                    char name[RIVAL_NAME_BYTES]);
