#include "ui/app.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/host.h"
#include "render/stars.h"
#include "ui/app_state.h"

/* A new choice of renderer waits until no frame is half drawn. */
static void follow_renderer(App *app) {
    AppState *state = app->state;
    Error error;
    if (app->settings.renderer != state->renderer) {
        state->renderer = app->settings.renderer;
        if (!window_use(&state->window, state->renderer, &error)) {
            app_report(app, &error);
        }
        window_set_fullscreen(&state->window, app->settings.fullscreen);
        app_trace(app, "renderer %s",
                  renderer_key(state->window.context ? RENDERER_GLES : RENDERER_SOFTWARE));
    }
}

static void fit_window(App *app) {
    Window *window = &app->state->window;
    follow_renderer(app);
    if (window_fit(window, app->settings.interface_scale)) {
        app_trace(app, "window %d %d", window->width, window->height);
        app->state->traced_layout = 0;
    }
    app->width = canvas_box(app->canvas).w;
    app->height = canvas_box(app->canvas).h;
    app->widgets->mouse_scale = (float)window->width / app->width;
}

App *app_create(Renderer renderer, Error *error) {
    audio_configure();
    Settings settings;
    Error trouble;
    bool sound = settings_load(&settings, &trouble);
    Window window;
    /* A setting must never keep the game from starting, so OpenGL is insisted on only later. */
    Renderer first = settings.renderer == RENDERER_GLES ? RENDERER_AUTO : settings.renderer;
    if (!window_open_with(&window, settings.fullscreen, renderer ? renderer : first, error)) {
        return NULL;
    }
    App *app = memory_new(1, sizeof *app);
    app->state = memory_new(1, sizeof *app->state);
    app->state->window = window;
    app->state->renderer = renderer ? settings.renderer : first;
    const char *trace = getenv("STARBEAT_TRACE");
    app->state->trace = trace ? fopen(trace, "ae") : NULL;
    app->settings = app->state->saved_settings = settings;
    app->canvas = window.canvas;
    app->audio = audio_open();
    app->widgets = widgets_create(app->canvas, app->audio);
    app->now = clock_seconds();
    app->device = host_is_touched() ? DEVICE_TOUCH : DEVICE_MOUSE;
    app_apply_settings(app);
    fit_window(app);
    if (!sound) {
        app_report(app, &trouble);
    }
    return app;
}

void app_destroy(App *app) {
    AppState *state = app->state;
    app_clear_stack(app);
    app_sweep_stack(app);
    widgets_destroy(app->widgets);
    audio_close(app->audio);
    controllers_close(&state->controllers);
    window_close(&state->window);
    if (state->trace) {
        fclose(state->trace);
    }
    free(state->layers);
    free(state->gone);
    free(state);
    free(app);
}

static void read_clocks(App *app) {
    double now = clock_seconds();
    app->elapsed = (float)fmin(now - app->now, 0.25);
    app->now = now;
    app->beat = audio_beat(app->audio);
    app->pulse = beat_pulse(app->settings.look, app->beat);
}

bool app_frame(App *app) {
    AppState *state = app->state;
    audio_serve(app->audio);
    read_clocks(app);
    app_take_events(app);
    fit_window(app);
    for (Error notice; audio_take_notice(app->audio, &notice);) {
        toasts_add(&state->toasts, notice.text, true);
    }
    app->in_motion = false;
    for (int i = 0; i < state->layer_count; i++) {
        Screen *screen = state->layers[i].screen;
        if (screen->type->background) {
            screen->type->background(screen, app);
        }
    }
    /* A screen is never drawn on top without having been updated. */
    for (Screen *updated = NULL; app_top(app) && app_top(app) != updated;) {
        updated = app_top(app);
        if (updated->type->update) {
            updated->type->update(updated, app);
        }
    }
    window_keep_awake(app->in_motion);
    if (app_top(app) && !state->hidden) {
        app_draw_stack(app);
        toasts_draw(&state->toasts, app->canvas, app->elapsed,
                    app_top(app) && app_top(app)->type->menu);
        window_show(&state->window);
    }
    app_sweep_stack(app);
    return app_top(app) != NULL;
}

void app_toast(App *app, const char *format, ...) {
    char text[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    toasts_add(&app->state->toasts, text, false);
    app_trace(app, "toast %s", text);
}

void app_report(App *app, const Error *error) {
    error_print(error);
    toasts_add(&app->state->toasts, error->text, true);
    app_trace(app, "report %s", error->text);
}

void app_apply_settings(App *app) {
    const Settings *settings = &app->settings;
    audio_set_volumes(app->audio, (float)settings->music_volume / 100,
                      (float)settings->effects_volume / 100);
    audio_set_latency(app->audio, settings->audio_latency);
    window_set_fullscreen(&app->state->window, settings->fullscreen);
}

void app_save_settings(App *app) {
    Error error;
    if (settings_save_changes(&app->state->saved_settings, &app->settings, &error)) {
        app->state->saved_settings = app->settings;
    } else {
        app_report(app, &error);
    }
}

SDL_Point app_window_point(const App *app, float x, float y) {
    const Window *window = &app->state->window;
    return (SDL_Point){(int)lroundf(x / app->width * (float)window->width),
                       (int)lroundf(y / app->height * (float)window->height)};
}

void app_trace(App *app, const char *format, ...) {
    FILE *trace = app->state->trace;
    if (!trace) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(trace, format, arguments);
    va_end(arguments);
    fputc('\n', trace);
    fflush(trace);
}
