/* The list of the editor's controls. Private to src/editor. */
#pragma once

#include "ui/app.h"

/* Draws it in the middle of `box`. */
void help_sheet_draw(App *app, Box box);
