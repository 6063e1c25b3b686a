#include "ui/app.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/text.h"
#include "platform/runtime.h"
#include "ui/app_state.h"
#include "ui/format.h"

void app_toast(App *app, const char *format, ...) {
    char text[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    format_hide_folders(text);
    toasts_add(&app->state->toasts, text, false);
    app_trace(app, "toast %s", text);
}

void app_report(App *app, const Error *error) {
    error_print(error);
    Error shown = *error;
    format_hide_folders(shown.text);
    toasts_add(&app->state->toasts, shown.text, true);
    app_trace(app, "report %s", shown.text);
}

void app_confirm_stored(App *app, const char *line) {
    if (*line || !app->state->confirmation) {
        free(app->state->confirmation);
        app->state->confirmation = text_copy(line);
    }
    app_settle_confirmation(app);
}

void app_settle_confirmation(App *app) {
    char *line = app->state->confirmation;
    if (!line || runtime_is_storing()) {
        return;
    }
    Error error;
    if (!runtime_has_stored(&error)) {
        app_report(app, &error);
    } else if (*line) {
        app_toast(app, "%s", line);
    }
    free(line);
    app->state->confirmation = NULL;
}

void app_stir(App *app) {
    rest_stir(&app->state->rest);
}

bool app_held(const App *app, Action action) {
    const SDL_Scancode *keys = app->settings.bindings.keys[action];
    return app->state->keys_down[keys[0]] || app->state->keys_down[keys[1]];
}

void app_claim_key(App *app, SDL_Scancode key) {
    app->state->keys_down[key] = false;
}

float app_pad_axis(const App *app, SDL_GameControllerAxis axis) {
    return controllers_axis(&app->state->controllers, axis);
}

bool app_pad_held(const App *app, SDL_GameControllerButton button) {
    return controllers_held(&app->state->controllers, button);
}

Controllers app_pad(const App *app, SDL_JoystickID id) {
    return controllers_only(&app->state->controllers, id);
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
        app_confirm_stored(app, "");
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
