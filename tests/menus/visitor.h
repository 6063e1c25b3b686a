/* Drives a real App with no display, one frame at a time, through SDL's own event queue. */
#pragma once

#include "ui/app.h"

/* Opens an App on empty XDG folders of its own. With `title` its stack holds the title screen. */
App *visitor_open(bool title);

/* The same on the folders of the last visit. */
App *visitor_reopen(void);

/* Runs frames until every event has been taken, and the top screen has been drawn. A visitor takes
 * their time, so a screen that came by itself is ready for them. */
void visitor_settle(App *app);

void visitor_resize(App *app, int width, int height);

/* Makes the window a touch screen of this size, on which visitor_click taps. */
void visitor_hold_phone(App *app, int width, int height);

/* The name of the top screen, or "". */
const char *visitor_screen(const App *app);

/* Whether the top screen has this widget, and the name of the one with the focus. */
bool visitor_sees(const App *app, const char *widget);
const char *visitor_focus(const App *app);

/* Where a widget's centre is in the window. It must be there. */
SDL_Point visitor_place(const App *app, const char *widget);

/* Whether a toast that holds these words is showing. */
bool visitor_told(const App *app, const char *words);

/* Runs frames until one is. */
void visitor_await_word(App *app, const char *words);

/* Runs frames, each of which counts as a quarter of a second, until nothing is drawn any more.
 * False if that has not come in two minutes of them. */
bool visitor_await_rest(App *app);

/* These only queue an event. */
void visitor_send_key(SDL_Scancode key, bool down, int modifiers);
void visitor_send_mouse(SDL_Point at, int button, bool down);
void visitor_send_finger(const App *app, SDL_Point at, int finger, SDL_EventType type);
void visitor_send_touch_cancel(const App *app, SDL_Point at, int finger); /* as a page does */
void visitor_send_window(SDL_WindowEventID happening);

/* These do the whole deed, and settle. A widget is scrolled into sight before it is pressed. */
void visitor_swipe(App *app, SDL_Point from, SDL_Point to);
void visitor_press(App *app, SDL_Scancode key);
SDL_Joystick *visitor_plug_in(App *app);
void visitor_push(App *app, SDL_Joystick *pad, SDL_GameControllerButton button);
void visitor_click(App *app, const char *widget);
void visitor_tap(App *app, const char *widget);
