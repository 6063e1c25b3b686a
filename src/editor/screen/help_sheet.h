/* The list of the editor's controls. */
#pragma once

#include "ui/app.h"

/* Draws it in the middle of `box`. */
void help_sheet_draw(App *app, Box box);
