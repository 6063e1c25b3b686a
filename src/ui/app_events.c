#include "ui/app_events.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/runtime.h"
#include "ui/app_stack.h"
#include "ui/app_state.h"
#include "ui/widgets/widgets.h"

static const double PAUSE_SECONDS = 0.5; /* between presses, that ends a run of them */

static void leave_unattended(App *app) {
    memset(app->state->keys_down, 0, sizeof app->state->keys_down);
    app->state->modifiers = KMOD_NONE;
    app_cancel_gesture(app);
    app_trace(app, "unattended");
    Screen *top = app_top(app);
    if (top && top->type->unattended) {
        top->type->unattended(top, app);
    }
}

static void take_window_event(App *app, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED:
        app->state->hidden = true;
        leave_unattended(app);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        leave_unattended(app);
        break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        app->state->hidden = false;
        break;
    default:
        break;
    }
}

/* A text of several lines is dropped as an event for each. */
static void receive_drop(App *app, const SDL_DropEvent *drop) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fputs(drop->file, out);
    SDL_Event line;
    while (drop->type == SDL_DROPTEXT &&
           SDL_PeepEvents(&line, 1, SDL_GETEVENT, SDL_DROPTEXT, SDL_DROPTEXT) > 0) {
        fprintf(out, "\n%s", line.drop.file);
        SDL_free(line.drop.file);
    }
    char *text = text_stream_end(&stream);
    app->receive(app, text, drop->type == SDL_DROPFILE);
    free(text);
}

static void take_system_event(App *app, const SDL_Event *event) {
    AppState *state = app->state;
    if (event->type == SDL_QUIT) {
        app_quit(app);
    } else if (event->type == SDL_WINDOWEVENT) {
        take_window_event(app, &event->window);
    } else if (event->type == SDL_TEXTEDITING) {
        widgets_compose(app->widgets, event->edit.text);
    } else if (event->type == SDL_TEXTEDITING_EXT) {
        widgets_compose(app->widgets, event->editExt.text);
        SDL_free(event->editExt.text);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (app->receive) {
            receive_drop(app, &event->drop);
        }
        SDL_free(event->drop.file);
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        window_recover(&state->window);
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        if (controllers_add(&state->controllers, event->cdevice.which)) {
            app_toast(app, "Controller connected");
        }
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED &&
               controllers_remove(&state->controllers, event->cdevice.which)) {
        app_toast(app, "Controller disconnected");
        if (app->device == DEVICE_PAD) {
            app->device = DEVICE_MOUSE;
            leave_unattended(app);
        }
    } else if (event->type == SDL_CONTROLLERAXISMOTION && abs(event->caxis.value) > 16000) {
        app->device = DEVICE_PAD;
    }
}

static void note_input(App *app, const Input *input) {
    switch (input->kind) {
    case INPUT_MOVE:
    case INPUT_PRESS:
    case INPUT_RELEASE:
        app->device = DEVICE_MOUSE;
        app->mouse_x = input->x;
        app->mouse_y = input->y;
        break;
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
        app->device = DEVICE_KEYS;
        app->state->keys_down[input->scancode] = input->kind == INPUT_KEY_DOWN &&
                                                 input->scancode != SDL_SCANCODE_UNKNOWN &&
                                                 !widgets_typing(app->widgets);
        break;
    case INPUT_PAD_DOWN:
        app->device = DEVICE_PAD;
        break;
    case INPUT_FINGER_DOWN:
        app->device = DEVICE_TOUCH;
        break;
    default:
        break;
    }
}

static int modifier_of(SDL_Keycode key) {
    static const int modifiers[] = {KMOD_LCTRL, KMOD_LSHIFT, KMOD_LALT, KMOD_LGUI,
                                    KMOD_RCTRL, KMOD_RSHIFT, KMOD_RALT, KMOD_RGUI};
    return key >= SDLK_LCTRL && key <= SDLK_RGUI ? modifiers[key - SDLK_LCTRL] : KMOD_NONE;
}

/* Only a key's event says which modifiers were down when it happened. */
static void follow_modifiers(AppState *state, Input *input) {
    if (input->kind == INPUT_KEY_DOWN) {
        state->modifiers |= modifier_of(input->key);
    } else if (input->kind == INPUT_KEY_UP) {
        state->modifiers &= ~modifier_of(input->key);
    } else {
        input->modifiers = state->modifiers;
    }
}

static bool is_paste(const Input *input) {
    return input->kind == INPUT_KEY_DOWN && !input->repeat && input_shortcut(input) == SDLK_v &&
           input->modifiers & (KMOD_CTRL | KMOD_GUI);
}

/* False for a finger that was cancelled, or that the top screen never saw come down. */
static bool follow_finger(AppState *state, const Input *input) {
    int slot = 0;
    while (slot < state->finger_count && state->fingers[slot] != input->finger) {
        slot++;
    }
    bool known = slot < state->finger_count;
    if (input->kind == INPUT_FINGER_DOWN && !known && slot < MAX_FINGERS) {
        state->fingers[state->finger_count++] = input->finger;
        return true;
    }
    if (input->kind == INPUT_FINGER_UP && known) {
        state->fingers[slot] = state->fingers[--state->finger_count];
    }
    return known || (input->kind != INPUT_FINGER_DOWN && input->kind != INPUT_FINGER_MOVE &&
                     input->kind != INPUT_FINGER_UP);
}

/* Whether this press was meant for the screen that the top one has interrupted. */
static bool comes_too_soon(App *app, const Input *input) {
    AppState *state = app->state;
    bool presses = input->kind == INPUT_PRESS || input->kind == INPUT_FINGER_DOWN ||
                   input->kind == INPUT_KEY_DOWN || input->kind == INPUT_PAD_DOWN;
    if (!presses || app->now >= state->deaf_until) {
        return false;
    }
    state->deaf_until = fmax(state->deaf_until, app->now + PAUSE_SECONDS);
    return true;
}

/* True if the widgets must be drawn before any more input is taken. */
static bool deliver(App *app, const Input *input) {
    Screen *top = app_top(app);
    if (input->kind == INPUT_CANCEL) {
        app_cancel_gesture(app);
        return false;
    }
    if (comes_too_soon(app, input) || !follow_finger(app->state, input)) {
        return false;
    }
    note_input(app, input);
    if (widgets_take(app->widgets, input)) {
        return input->kind != INPUT_MOVE && input->kind != INPUT_FINGER_MOVE &&
               input->kind != INPUT_WHEEL;
    }
    if (input_action(input) == ACTION_FULLSCREEN && !top->type->all_keys) {
        app->settings.fullscreen = !app->settings.fullscreen;
        app_apply_settings(app);
        app_save_settings(app);
    } else if (is_paste(input) && app->receive && top->type->menu && !top->type->all_keys) {
        char *text = SDL_GetClipboardText();
        app->receive(app, text, false);
        SDL_free(text);
    } else if (top->type->input) {
        top->type->input(top, app, input);
    }
    return false;
}

void app_take_events(App *app) {
    AppState *state = app->state;
    SDL_Event event;
    if (runtime_is_browser()) { /* which enters and leaves it as it sees fit */
        app->settings.fullscreen = state->saved_settings.fullscreen = runtime_is_fullscreen();
    }
    /* A new screen is drawn once before it gets input, unless nothing is being drawn. */
    while (app_top(app) && (!state->restacked || state->hidden) && SDL_PollEvent(&event)) {
        InputSpace space = {app->width,           app->height,  state->window.width,
                            state->window.height, app->mouse_x, app->mouse_y};
        Input input;
        if (!input_from_event(&input, &event, &space, &app->settings.bindings)) {
            take_system_event(app, &event);
            continue;
        }
        follow_modifiers(state, &input);
        if (deliver(app, &input)) {
            return;
        }
    }
    SDL_GameControllerButton way = controllers_steer(&state->controllers, app->now);
    if (way != SDL_CONTROLLER_BUTTON_INVALID && !state->restacked && app->widgets->menu) {
        deliver(app, &(Input){.kind = INPUT_PAD_DOWN, .button = way, .repeat = true});
    }
}
