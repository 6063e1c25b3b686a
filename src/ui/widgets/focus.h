/* How keys and a controller move the focus among the widgets of a menu. Private to the widgets. */
#pragma once

#include "ui/widgets/widget_state.h"

/* The step that a key or a button stands for. */
MenuStep focus_step_of(const Input *input);

/* Gives an area the focus, if it is a widget. Accepts NULL. */
void focus_on(Widgets *widgets, const Area *area);

/* The field that Tab, or with `way` -1 Shift and Tab, leads to from the focus, or NULL. */
const Area *focus_next_field(const Widgets *widgets, int way);

/* Ends a frame: takes any step that no widget used, and finds the focus again if it was lost. */
void focus_move(Widgets *widgets);
