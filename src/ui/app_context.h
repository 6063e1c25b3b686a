/* What the App shares with every screen: the canvas, the sound, the settings and this frame. */
#pragma once

#include <SDL.h>

#include "audio/audio.h"
#include "render/canvas.h"
#include "ui/screen.h"
#include "ui/settings/settings.h"
#include "ui/widgets/widgets.h"

enum {
    APP_MIN_WIDTH = 800,
    APP_MIN_HEIGHT = 480,
    APP_UPRIGHT_WIDTH = 540,
    APP_UPRIGHT_HEIGHT = 900
};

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

    /* The tag of the campaign's level that was last played, until its screen has shown it. */
    char last_level[320];
    bool last_level_won;

    /* Takes the path of a dropped file, or text that is dropped or pasted. May be NULL. */
    void (*receive)(App *app, const char *text, bool is_path);

    struct AppState *state;
};

/* Whether the canvas is narrower than APP_MIN_WIDTH, as on a phone that is held upright. It then
 * has at least APP_UPRIGHT_WIDTH by APP_UPRIGHT_HEIGHT. */
static inline bool app_is_upright(const App *app) {
    return app->width < APP_MIN_WIDTH - 1;
}
