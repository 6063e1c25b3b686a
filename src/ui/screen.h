/* A screen is a struct that begins with a Screen. The App keeps a stack of them, and only the top
 * one gets input and updates. Every function but `draw` and `destroy` may be NULL. */
#pragma once

#include "ui/input/input.h"

typedef struct App App;
typedef struct Screen Screen;

typedef struct ScreenType {
    const char *name; /* for the trace: "title", "match", "editor" */
    bool overlay;     /* the screen below is drawn first, with its widgets asleep */
    bool fills_phone; /* but not on a phone, where too little of it would show to be worth the time
                       */
    bool menu;        /* arrows, Enter and the controller move among its widgets */
    bool all_keys;    /* even the key for fullscreen comes to it */
    float lingers;    /* seconds more than usual for which it is drawn while nothing happens */

    /* Input that no widget took. */
    void (*input)(Screen *screen, App *app, const Input *input);

    /* Once a frame before any update, wherever it lies in the stack, the lowest first. */
    void (*background)(Screen *screen, App *app);

    /* Once a frame, before drawing. */
    void (*update)(Screen *screen, App *app);

    /* Draws on app->canvas, and runs its widgets. */
    void (*draw)(Screen *screen, App *app);

    /* The screen above it has gone. */
    void (*resume)(Screen *screen, App *app);

    /* The window lost focus, or the controller in use was unplugged: a match should pause. */
    void (*unattended)(Screen *screen, App *app);

    /* The player wants to quit; every screen is asked, top first. Save here, or return false to
     * stop the quit, ask the player, and call app_quit again. */
    bool (*may_quit)(Screen *screen, App *app);

    /* The game may be ended without being asked, as a hidden page is. Every screen is told, and
     * stores what would be lost. */
    void (*keep)(Screen *screen, App *app);

    /* Frees it, at the end of the frame in which it left the stack. */
    void (*destroy)(Screen *screen, App *app);
} ScreenType;

struct Screen {
    const ScreenType *type;
};
