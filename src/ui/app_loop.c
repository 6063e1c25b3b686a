/* The App's life: its start, each frame, and its end. */
#include <stdlib.h>

#include "base/memory.h"
#include "match/fit.h"
#include "platform/clock.h"
#include "platform/runtime.h"
#include "platform/task.h"
#include "render/stars.h"
#include "ui/app.h"
#include "ui/app_events.h"
#include "ui/app_stack.h"
#include "ui/app_state.h"
#include "ui/logo.h"

/* In seconds. */
static const double HIDDEN_WAIT = 0.25, SLOW_FRAME = 0.025;
static const double UNSEEN_WAIT = 0.04, WAITING_FRAME = 0.02;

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
    fit_allow_for(window->context && !runtime_is_browser() ? FIT_DRIVER : FIT_NO_PICTURE);
    if (window_fit(window, app->settings.interface_scale, app->thumb)) {
        app_stir(app);
        app_trace(app, "window %d %d", window->width, window->height);
        app->state->traced_layout = 0;
    }
    app->width = canvas_box(app->canvas).w;
    app->height = canvas_box(app->canvas).h;
    app->widgets->mouse_scale = (float)window->width / app->width;
    app->widgets->least = app_target(app, 0);
}

App *app_create(Renderer renderer, Error *error) {
    audio_configure();
    Settings settings;
    Error trouble;
    bool loaded = settings_load(&settings, &trouble);
    Window window;
    /* A setting must never keep the game from starting, so OpenGL is insisted on only later. */
    Renderer first = settings.renderer == RENDERER_GLES ? RENDERER_AUTO : settings.renderer;
    if (!window_open(&window, settings.fullscreen, renderer ? renderer : first, error)) {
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
    app->widgets = &app->state->widgets;
    *app->widgets = (Widgets){.canvas = app->canvas, .audio = app->audio};
    app->now = clock_seconds();
    app->thumb = runtime_is_touched();
    app->device = app->thumb ? DEVICE_TOUCH : DEVICE_MOUSE;
    rest_open(&app->state->rest);
    app_apply_settings(app);
    fit_window(app);
    if (!loaded) {
        app_report(app, &trouble);
    }
    return app;
}

void app_destroy(App *app) {
    AppState *state = app->state;
    app_pop_to(app, NULL);
    app_sweep_stack(app);
    audio_close(app->audio);
    controllers_close(&state->controllers);
    rest_close(&state->rest);
    window_close(&state->window);
    if (state->trace) {
        fclose(state->trace);
    }
    free(state->confirmation);
    free(state->layers);
    free(state->gone);
    free(state);
    free(app);
}

static void read_clocks(App *app) {
    double now = clock_seconds();
    if (now - app->now > SLOW_FRAME && !app->state->hidden) {
        app_trace(app, "slow %.0f", 1000 * (now - app->now));
    }
    app->elapsed = (float)fmin(now - app->now, 0.25);
    app->now = now;
    app->beat = audio_beat(app->audio);
    app->pulse = beat_pulse(app->settings.look, app->beat);
}

/* What is held sends no more events, and may yet be steering something. */
static bool is_held(const App *app) {
    const AppState *state = app->state;
    bool held = state->finger_count > 0 || app->widgets->down;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        held |= state->keys_down[key];
    }
    for (SDL_GameControllerAxis axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        held |= app_pad_axis(app, axis) != 0;
    }
    return held;
}

static bool rests(App *app) {
    AppState *state = app->state;
    bool rested = state->rest.resting;
    if (state->restacked || state->toasts.count > 0 || widgets_typing(app->widgets) ||
        is_held(app) || runtime_is_storing()) {
        app_stir(app);
    }
    rest_update(&state->rest, app->elapsed, app_top(app)->type->lingers);
    if (state->rest.resting != rested) {
        app_trace(app, "%s", rested ? "stirred" : "at rest");
    }
    return state->rest.resting;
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
    app_settle_confirmation(app);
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
    if (app_top(app) && !state->hidden && !rests(app)) {
        app_draw_stack(app);
        toasts_draw(&state->toasts, app->canvas, app->elapsed,
                    app_top(app) && app_top(app)->type->menu);
        window_show(&state->window);
    }
    app_sweep_stack(app);
    return app_top(app) != NULL;
}

static void draw_wait(App *app, const char *words) {
    Canvas *canvas = app->canvas;
    Vec centre = box_centre(canvas_box(canvas));
    canvas->opacity = 1;
    canvas_clear(canvas, COLOUR_SKY);
    logo_draw(canvas, (Vec){centre.x, centre.y - 20}, 24, app->settings.look,
              (float)fmod(app->beat / 4, 1), app->pulse);
    canvas_text(canvas, (Vec){centre.x, centre.y + 36},
                (TextStyle){.size = 16, .colour = COLOUR_TEXT_DIM, .align = ALIGN_CENTRE}, words);
    window_show(&app->state->window);
    app_stir(app);
    canvas->opacity = 0; /* for the rest of a screen that was being drawn */
}

void app_await(App *app, const char *words, void (*work)(void *context), void *context) {
    Task task;
    task_start(&task, work, context);
    for (double wait = UNSEEN_WAIT; !task_wait(&task, wait); wait = WAITING_FRAME) {
        if (wait == UNSEEN_WAIT) {
            app_trace(app, "waiting %s", words);
        }
        SDL_PumpEvents();
        audio_serve(app->audio);
        draw_wait(app, words);
        read_clocks(app);
    }
}

static bool run_frame(void *context) {
    return app_frame(context);
}

/* Some frames run a tick and some do not, so a quick one makes up for those that ran over. */
static void wait_for_frame(void *context) {
    const App *app = context;
    AppState *state = app->state;
    state->frame_due = fmax(state->frame_due + window_frame_seconds(&state->window), app->now);
    clock_sleep(state->hidden && !app->in_motion ? HIDDEN_WAIT
                                                 : state->frame_due - clock_seconds());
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

static void destroy(void *context) {
    app_destroy(context);
}

void app_run(App *app) {
    runtime_run((RuntimeLoop){app, run_frame, wait_for_frame, serve_sound, keep_screens, find_music,
                              report, destroy});
}
