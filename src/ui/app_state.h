/* The App's insides, shared by four files of which each calls only those after it: app_loop.c (its
 * life and a frame), app_events.c, app_stack.c and app.c (messages, keys and settings). */
#pragma once

#include <stdio.h>

#include "ui/app_context.h"
#include "ui/input/controllers.h"
#include "ui/rest.h"
#include "ui/toasts.h"
#include "ui/widgets/interaction.h"
#include "ui/window.h"

enum { MAX_FINGERS = 10 };

typedef struct Layer {
    Screen *screen;
    WidgetId focus; /* to go back to when it is on top again */
    Scroll scroll;
} Layer;

typedef struct AppState {
    Window window;
    Widgets widgets;
    Settings saved_settings; /* as this copy last loaded or saved them */
    Controllers controllers;
    Renderer renderer; /* the setting, as last put into effect */
    Toasts toasts;
    char *confirmation; /* that waits for the browser's storage, or NULL */
    bool keys_down[SDL_NUM_SCANCODES];
    int modifiers; /* as of the last event taken; SDL's own state is that of the last one queued */
    SDL_FingerID fingers[MAX_FINGERS]; /* that are down, and have not been cancelled */
    int finger_count;
    bool hidden;
    Rest rest;
    double frame_due; /* when the next may start */

    Layer *layers;
    int layer_count, layer_capacity;
    Screen **gone; /* popped in this frame, and not yet destroyed */
    int gone_count, gone_capacity;
    bool restacked;    /* the top screen is not the one that was last drawn */
    double deaf_until; /* the top screen came by itself, and takes no press before this time */

    /* The top screen comes in between these two beats, out of the dark if `veiled`. */
    double enter_from, enter_to;
    bool veiled;
    const ScreenType *ground; /* of the lowest screen drawn */

    FILE *trace;
    uint64_t traced_layout;
} AppState;

/* Shows the confirmation that waits, once storage has answered. */
void app_settle_confirmation(App *app);
