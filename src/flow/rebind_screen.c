#include "flow/rebind_screen.h"

#include "base/memory.h"
#include "ui/format.h"
#include "ui/page.h"

typedef struct RebindScreen {
    Screen screen;
    Action action;
    int slot;
} RebindScreen;

static void bind(const RebindScreen *rebind, App *app, SDL_Scancode key) {
    Bindings *bindings = &app->settings.bindings;
    Action loser = bindings_set(bindings, rebind->action, rebind->slot, key);
    if (loser != ACTION_NONE) {
        app_toast(app, "%s was taken from \"%s\", which now has %s", key_label(key).text,
                  action_label(loser), bindings_label(bindings, loser).text);
    }
    audio_cue(app->audio, CUE_CONFIRM, 0);
    app_pop(app);
}

static void rebind_input(Screen *screen, App *app, const Input *input) {
    const RebindScreen *rebind = (RebindScreen *)screen;
    bool key = input->kind == INPUT_KEY_DOWN && !input->repeat;
    if (key && (input->key != SDLK_ESCAPE || rebind->action == ACTION_MENU)) {
        bind(rebind, app, input->key == SDLK_BACKSPACE ? SDL_SCANCODE_UNKNOWN : input->scancode);
    } else if (key || input_is_click(input) || input->kind == INPUT_PAD_DOWN) {
        audio_cue(app->audio, CUE_BACK, 0);
        app_pop(app);
    }
}

static void rebind_draw(Screen *screen, App *app) {
    const RebindScreen *rebind = (RebindScreen *)screen;
    page_dim(app, 0.6f);
    Box room = page_sheet(app, 480, 128);
    canvas_rect(app->canvas, room, 12, COLOUR_SKY);
    widget_ground(app->widgets, room, BUTTON_PLAIN, true);
    room = box_inset(room, 26);
    page_text(app->canvas, cut_top(&room, 40, 6), 20, COLOUR_TEXT, ALIGN_CENTRE,
              format_text("Press a key for \"%s\"", action_label(rebind->action)).text);
    page_text(app->canvas, room, 15, COLOUR_TEXT_DIM, ALIGN_CENTRE,
              app->device == DEVICE_TOUCH     ? "A tap cancels."
              : rebind->action == ACTION_MENU ? "Backspace leaves it with none. A click cancels."
                                              : "Backspace leaves it with none. Escape cancels.");
}

static const ScreenType rebind_type = {.name = "rebind",
                                       .overlay = true,
                                       .menu = true,
                                       .all_keys = true,
                                       .input = rebind_input,
                                       .draw = rebind_draw,
                                       .destroy = page_destroy};

Screen *rebind_screen_create(Action action, int slot) {
    RebindScreen *rebind = memory_new(1, sizeof *rebind);
    *rebind = (RebindScreen){{&rebind_type}, action, slot};
    return &rebind->screen;
}
