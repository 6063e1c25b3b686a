#include "menus/visitor.h"

#include <stdlib.h>
#include <string.h>

#include "menus/title_screen.h"
#include "platform/clock.h"
#include "platform/runtime.h"
#include "support/check.h"
#include "ui/app_state.h"
#include "ui/format.h"

static App *open_app(bool title) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_RENDER_VSYNC", "0", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    Error error;
    App *app = app_create(RENDERER_AUTO, &error);
    assert_non_null(app);
    if (title) {
        app_push(app, title_screen_create(app));
    }
    visitor_resize(app, APP_MIN_WIDTH * 3 / 5, APP_MIN_HEIGHT * 3 / 5);
    return app;
}

App *visitor_open(bool title) {
    static int visits;
    visits++;
    setenv("XDG_DATA_HOME", scratch_path(format_text("данные %d", visits).text), 1);
    setenv("XDG_CONFIG_HOME", scratch_path(format_text("設定 %d", visits).text), 1);
    return open_app(title);
}

App *visitor_reopen(void) {
    return open_app(true);
}

void visitor_settle(App *app) {
    app->state->deaf_until = 0;
    app_stir(app); /* a test may have changed anything behind the screen's back */
    while (app_frame(app) && (SDL_HasEvents(SDL_QUIT, SDL_POLLSENTINEL - 1) ||
                              (app->state->restacked && !app->state->hidden))) {
    }
    app->state->deaf_until = 0;
    app_frame(app);
}

void visitor_resize(App *app, int width, int height) {
    SDL_SetWindowSize(app->state->window.handle, width, height);
    visitor_settle(app);
}

void visitor_hold_phone(App *app, int width, int height) {
    app->thumb = true;
    app->device = DEVICE_TOUCH;
    SDL_SetWindowMinimumSize(app->state->window.handle, 1, 1); /* a page has none */
    visitor_resize(app, width, height);
}

const char *visitor_screen(const App *app) {
    return app_top(app) ? app_top(app)->type->name : "";
}

static const Area *find(const App *app, const char *widget) {
    for (int i = 0; i < app->widgets->area_count; i++) {
        if (strcmp(app->widgets->areas[i].name, widget) == 0) {
            return &app->widgets->areas[i];
        }
    }
    return NULL;
}

bool visitor_sees(const App *app, const char *widget) {
    return find(app, widget) != NULL;
}

const char *visitor_focus(const App *app) {
    int place = app->widgets->focus_place;
    return place < 0 ? "" : app->widgets->areas[place].name;
}

SDL_Point visitor_place(const App *app, const char *widget) {
    const Area *area = find(app, widget);
    if (!area) {
        fail_msg("the screen \"%s\" has no widget \"%s\"", visitor_screen(app), widget);
        return (SDL_Point){0};
    }
    return app_window_point(app, box_centre(area->box).x, box_centre(area->box).y);
}

bool visitor_told(const App *app, const char *words) {
    for (int i = 0; i < app->state->toasts.count; i++) {
        if (strstr(app->state->toasts.items[i].message.text, words)) {
            return true;
        }
    }
    return false;
}

void visitor_send_key(SDL_Scancode key, bool down, int modifiers) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .keysym = {key, SDL_GetKeyFromScancode(key), (Uint16)modifiers, 0}}};
    SDL_PushEvent(&event);
}

void visitor_send_mouse(SDL_Point at, int button, bool down) {
    SDL_Event move = {.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}};
    SDL_Event press = {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = (Uint8)button,
                                  .clicks = 1,
                                  .x = at.x,
                                  .y = at.y}};
    SDL_PushEvent(&move);
    SDL_PushEvent(&press);
}

void visitor_send_finger(const App *app, SDL_Point at, int finger, SDL_EventType type) {
    SDL_Event event = {.tfinger = {.type = type,
                                   .fingerId = finger,
                                   .x = (float)at.x / (float)app->state->window.width,
                                   .y = (float)at.y / (float)app->state->window.height}};
    SDL_PushEvent(&event);
}

void visitor_send_touch_cancel(const App *app, SDL_Point at, int finger) {
    SDL_PushEvent(&(SDL_Event){.user = {.type = SDL_USEREVENT, .code = RUNTIME_TOUCH_CANCELLED}});
    visitor_send_finger(app, at, finger, SDL_FINGERUP);
}

void visitor_send_window(SDL_WindowEventID happening) {
    SDL_Event event = {.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)happening}};
    SDL_PushEvent(&event);
}

void visitor_press(App *app, SDL_Scancode key) {
    visitor_send_key(key, true, 0);
    visitor_send_key(key, false, 0);
    visitor_settle(app);
}

void visitor_swipe(App *app, SDL_Point from, SDL_Point to) {
    visitor_send_finger(app, from, 1, SDL_FINGERDOWN);
    visitor_send_finger(app, to, 1, SDL_FINGERMOTION);
    visitor_send_finger(app, to, 1, SDL_FINGERUP);
    visitor_settle(app);
}

static void scroll_to(App *app, const char *widget) {
    const Area *area = find(app, widget);
    if (area && visitor_sees(app, "Scroll") && !box_contains(area->sight, box_centre(area->box))) {
        SDL_Point from = visitor_place(app, "Scroll");
        visitor_swipe(app, from, (SDL_Point){from.x, 2 * from.y - visitor_place(app, widget).y});
    }
}

void visitor_click(App *app, const char *widget) {
    if (app->thumb) {
        visitor_tap(app, widget);
        return;
    }
    SDL_Point at = visitor_place(app, widget);
    visitor_send_mouse(at, SDL_BUTTON_LEFT, true);
    visitor_send_mouse(at, SDL_BUTTON_LEFT, false);
    visitor_settle(app);
}

void visitor_tap(App *app, const char *widget) {
    scroll_to(app, widget);
    SDL_Point at = visitor_place(app, widget);
    visitor_send_finger(app, at, 1, SDL_FINGERDOWN);
    visitor_send_finger(app, at, 1, SDL_FINGERUP);
    visitor_settle(app);
}

void visitor_await_word(App *app, const char *words) {
    for (double until = clock_seconds() + 120; !visitor_told(app, words); app_frame(app)) {
        assert_true(clock_seconds() < until);
    }
}

bool visitor_await_rest(App *app) {
    int frames = 0;
    do {
        app->now -= 0.25;
        app_frame(app);
    } while (!app->state->rest.resting && ++frames < 4 * 120);
    return app->state->rest.resting;
}

SDL_Joystick *visitor_plug_in(App *app) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    visitor_settle(app);
    return pad;
}

void visitor_push(App *app, SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (Uint8 down = 2; down-- > 0;) {
        SDL_JoystickSetVirtualButton(pad, button, down);
        SDL_JoystickUpdate();
    }
    visitor_settle(app);
}
