/* The application: one window, the sound, the settings, and a stack of screens that the main loop
 * feeds with input and draws. Everything is laid out in points, on a canvas that is normally
 * 1280 by 720, and whose least sizes are in app_context.h. */
#pragma once

#include "base/error.h"
#include "ui/app_context.h"
#include "ui/input/controllers.h"

/* Opens the window and the sound, and reads the settings. `renderer` goes before the settings',
 * unless it is RENDERER_AUTO. NULL if there is no display, or that renderer cannot be had. */
App *app_create(Renderer renderer, Error *error);

/* Destroys the screens that are left, and closes everything. */
void app_destroy(App *app);

/* Runs one frame without waiting. False once the stack is empty. */
bool app_frame(App *app);

/* Runs frames at the display's rate until the stack is empty. In a page it never returns. */
void app_run(App *app);

/* Does work that may take long on another thread, and returns when it is done. If that is not at
 * once, the window meanwhile shows `words` in place of its screens, and keeps input for later. The
 * work must leave the App alone. */
void app_await(App *app, const char *words, void (*work)(void *context), void *context);

/* The App owns a pushed screen. These may be called from any function of a screen but `destroy`. */
void app_push(App *app, Screen *screen);
void app_pop(App *app);

/* Says that the top screen has come by itself. What the player presses in the next moment was meant
 * for the one before, so it takes nothing until their hands have paused. */
void app_interrupt(App *app);

/* Pops the top screen and pushes another, without resuming the one below. */
void app_replace(App *app, Screen *screen);

/* Pops every screen above `screen`, or with NULL all of them. */
void app_pop_to(App *app, const Screen *screen);

/* Lets the top screen start again from its preferred widget. For a `resume`. */
void app_forget_focus(App *app);

/* The top screen, or NULL. */
Screen *app_top(const App *app);

/* The screen under this one, or NULL. */
Screen *app_below(const App *app, const Screen *screen);

/* Asks every screen's `may_quit`, and if all agree empties the stack. */
void app_quit(App *app);

/* Says that the picture has changed by itself. Frames stop a few seconds after the last input,
 * change of screen or call of this, though every `update` and `background` goes on. */
void app_stir(App *app);

/* Shows a line for a few seconds. */
void app_toast(App *app, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Shows a line such as "Saved" once all that has been written is stored, which in a browser takes a
 * moment, or else reports that it is not. With "" it speaks only of a failure. */
void app_confirm_stored(App *app, const char *line);

/* Shows an error for longer, and writes it to standard error. */
void app_report(App *app, const Error *error);

/* Whether a key of this action is down. Losing focus lets go of every key. */
bool app_held(const App *app, Action action);

/* A screen has its own use for a key that has just gone down, so app_held leaves it out. */
void app_claim_key(App *app, SDL_Scancode key);

/* A stick from -1 to 1 (down is positive) or a trigger from 0 to 1, with the dead zone removed. */
float app_pad_axis(const App *app, SDL_GameControllerAxis axis);
bool app_pad_held(const App *app, SDL_GameControllerButton button);

/* One controller, to be read apart from the others: see controllers_only. */
Controllers app_pad(const App *app, SDL_JoystickID id);

/* Puts app->settings into effect. */
void app_apply_settings(App *app);

/* Writes them to their file, and reports a failure. */
void app_save_settings(App *app);

/* Where a point of the canvas lies in the window, as the mouse counts. */
SDL_Point app_window_point(const App *app, float x, float y);

/* Adds a line to the file that $STARBEAT_TRACE names, if it does. Tests follow the game by it. */
void app_trace(App *app, const char *format, ...) __attribute__((format(printf, 2, 3)));
