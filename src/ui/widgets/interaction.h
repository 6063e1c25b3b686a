/* What lies under the widgets: who has the focus, who is pressed, and which input belongs to them.
 * The App feeds it at most one click or key a frame, so that however quickly they come each one
 * meets the layout that the one before it left. */
#pragma once

#include "ui/widgets/widget_state.h"

/* Offers an input. True if the widgets take it. */
bool widgets_take(Widgets *widgets, const Input *input);

/* Forgets the layout and any gesture, for a new screen whose focus is `focus`. */
void widgets_reset(Widgets *widgets, WidgetId focus, bool menu);

/* These go around a frame's drawing. */
void widgets_begin(Widgets *widgets, float pulse);
void widgets_end(Widgets *widgets);

/* How the player stands to one widget in this frame. */
typedef struct Contact {
    WidgetId id;
    bool lit, focused;
    bool held;    /* the pointer went down on it, and has not come up or has just now */
    bool tapped;  /* and has come up on it */
    bool dropped; /* it was held, and the gesture has been cancelled */
} Contact;

WidgetId interaction_id(Box box);

/* Shows what is drawn between these two, and lets it be pressed, only inside `sight`. A finger on a
 * `porous` widget also reaches the screen's `input`, and taps only if it stays still. */
void widgets_confine(Widgets *widgets, Box sight, bool porous);
void widgets_release(Widgets *widgets);

/* The box grown about its middle, if need be, to the least size of a target. */
Box interaction_reach(const Widgets *widgets, Box box);

/* Enters a widget in the layout. */
Contact interaction_add(Widgets *widgets, Box box, const char *name);

/* Enters something that takes clicks and does nothing with them. */
void interaction_cover(Widgets *widgets, Box box, const char *name);

/* Whether the player made this step on this widget, which then uses it up. */
bool interaction_step(Widgets *widgets, Contact contact, MenuStep step);

/* An input method shows its candidates beside this box, and a phone brings up its keyboard. */
void interaction_place_keyboard(const Widgets *widgets, Box box);

void interaction_stop_typing(Widgets *widgets);

/* Whether a widget or a panel lay at this point in the last frame. */
bool widgets_cover(const Widgets *widgets, float x, float y);

/* Whether a widget at `box` would overlap one that this frame has already entered. */
bool widgets_cover_any(const Widgets *widgets, Box box);

/* Gives the next widget the focus if none has it. */
void widgets_prefer_next(Widgets *widgets);

/* Starts typing in the field at `box`, as a click on it would. */
void widgets_start_typing(Widgets *widgets, Box box);
