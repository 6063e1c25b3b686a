/* What the App shares with every screen: the canvas, the sound, the settings and this frame. */
#pragma once

#include <SDL.h>

#include "audio/audio.h"
#include "render/canvas.h"
#include "ui/screen.h"
#include "ui/settings/settings.h"
#include "ui/widgets/widgets.h"

/* The least sizes of the canvas, in points: with a mouse, and then on a touch screen. */
enum {
    APP_MIN_WIDTH = 800,
    APP_MIN_HEIGHT = 480,
    APP_UPRIGHT_WIDTH = 540,
    APP_UPRIGHT_HEIGHT = 900,
    THUMB_MIN_WIDTH = 740,
    THUMB_MIN_HEIGHT = 320,
    THUMB_UPRIGHT_WIDTH = 360,
    THUMB_UPRIGHT_HEIGHT = 600,
};

enum { THUMB_TARGET = 44 }; /* points each way, that a finger needs */

struct App {
    Canvas *canvas;
    Audio *audio;
    Widgets *widgets;
    Settings settings;

    float width, height; /* of the canvas, in points */
    double now;          /* seconds, at the start of this frame */
    float elapsed;       /* seconds since the last frame, at most a quarter */
    double beat;         /* the music's position in beats */
    float pulse;         /* 1 on the beat and falling to 0; gentler with reduced flashing */
    float mouse_x, mouse_y;
    bool in_motion; /* a screen sets this in each frame in which the screen saver must stay off */
    Device device;  /* what the player touched last, to word hints by */
    bool thumb; /* the screen is worked by fingers, and so laid out for them whatever the device */

    /* The tag of the campaign's level that was last played, until its screen has shown it. */
    char last_level[320];
    bool last_level_won;

    /* Takes the path of a dropped file, or text that is dropped or pasted. May be NULL. */
    void (*receive)(App *app, const char *text, bool is_path);

    struct AppState *state;
};

/* Whether the canvas is tall, and narrower than APP_MIN_WIDTH, as on a phone that is held upright.
 */
static inline bool app_is_upright(const App *app) {
    return app->width < APP_MIN_WIDTH - 1 && app->height > THUMB_UPRIGHT_HEIGHT - 1;
}

/* Only a phone has less room than a window: it is narrow when upright, and low on its side. */
static inline bool app_is_narrow(const App *app) {
    return app->width < APP_UPRIGHT_WIDTH - 1;
}

static inline bool app_is_low(const App *app) {
    return app->height < APP_MIN_HEIGHT - 1;
}

static inline bool app_is_phone(const App *app) {
    return app_is_narrow(app) || app_is_low(app);
}

/* The height or width to give a control that has `size` under a mouse. */
static inline float app_target(const App *app, float size) {
    return app->thumb ? float_max(size, THUMB_TARGET) : size;
}
