/* The editor's buttons outside its panel. */
#pragma once

#include "editor/screen/editor_state.h"

enum { TOOLS_WIDTH = 100 }; /* of the board, on its left, that the strip of tools takes */

/* The height of the bar of commands, with its margin. */
float toolbar_height(const App *app);

/* The bar, along the top of the canvas. */
void toolbar_draw_commands(EditorState *editor, App *app);

/* Cuts their room off the left of the board, or off its top if that is narrow, and returns the
 * strip. */
Box toolbar_cut_tools(const App *app, Box *board);

void toolbar_draw_tools(EditorState *editor, App *app, Box strip);
