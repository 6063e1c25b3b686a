/* The App's insides, shared by app.c (its life and a frame) and the other app_*.c. */
#pragma once

#include <stdio.h>

#include "ui/app_context.h"
#include "ui/input/controllers.h"
#include "ui/toasts.h"
#include "ui/widgets/interaction.h"
#include "ui/window.h"

typedef struct Layer {
    Screen *screen;
    WidgetId focus; /* to go back to when it is on top again */
} Layer;

typedef struct AppState {
    Window window;
    Settings saved_settings; /* as this copy last loaded or saved them */
    Controllers controllers;
    Renderer renderer; /* the setting, as last put into effect */
    Toasts toasts;
    bool keys_down[SDL_NUM_SCANCODES];
    int modifiers; /* as of the last event taken; SDL's own state is that of the last one queued */
    bool hidden;

    Layer *layers;
    int layer_count, layer_capacity;
    Screen **gone; /* popped in this frame, and not yet destroyed */
    int gone_count, gone_capacity;
    bool restacked; /* the top screen is not the one that was last drawn */

    /* The top screen comes in between these two beats, out of the dark if `veiled`. */
    double enter_from, enter_to;
    bool veiled;
    const ScreenType *ground; /* of the lowest screen drawn */

    FILE *trace;
    uint64_t traced_layout;
} AppState;

/* Hands the waiting input to the widgets and the top screen. */
void app_take_events(App *app);

/* Tells the top screen and the widgets to drop any gesture. */
void app_cancel_gesture(App *app);

/* Draws the screens that show. */
void app_draw_stack(App *app);

/* Destroys the screens that have left the stack. */
void app_sweep_stack(App *app);

/* Pops every screen without asking. */
void app_clear_stack(App *app);
