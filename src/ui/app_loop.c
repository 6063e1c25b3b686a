/* The main loop, as the host runs it. */
#include "platform/clock.h"
#include "platform/host.h"
#include "ui/app.h"
#include "ui/app_state.h"

static const double HIDDEN_WAIT = 0.25; /* seconds */

static bool run_frame(void *context) {
    return app_frame(context);
}

static void wait_for_frame(void *context) {
    const App *app = context;
    clock_sleep(app->state->hidden && !app->in_motion
                    ? HIDDEN_WAIT
                    : app->now + window_frame_seconds(&app->state->window) - clock_seconds());
}

static void serve_sound(void *context) {
    audio_serve(((App *)context)->audio);
}

static void keep_screens(void *context) {
    App *app = context;
    for (Screen *screen = app_top(app); screen; screen = app_below(app, screen)) {
        if (screen->type->keep) {
            screen->type->keep(screen, app);
        }
    }
}

static void find_music(void *context) {
    audio_find_music(((App *)context)->audio);
}

static void report(void *context, const char *text) {
    Error error;
    error_set(&error, NULL, 0, "%s", text);
    app_report(context, &error);
}

void app_run(App *app) {
    host_run(
        (HostLoop){app, run_frame, wait_for_frame, serve_sound, keep_screens, find_music, report});
}
