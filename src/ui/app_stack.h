/* The stack of screens and the transitions between them, as the App itself uses them. What a screen
 * may do to the stack is in app.h. */
#pragma once

#include "ui/app.h"

/* Tells the top screen and the widgets to drop any gesture. */
void app_cancel_gesture(App *app);

/* Draws the screens that show. */
void app_draw_stack(App *app);

/* Destroys the screens that have left the stack. */
void app_sweep_stack(App *app);
