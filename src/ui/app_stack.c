#include "ui/app_stack.h"

#include <assert.h>

#include "base/memory.h"
#include "ui/app_state.h"

static const double REACTION_SECONDS = 0.8;

Screen *app_top(const App *app) {
    const AppState *state = app->state;
    return state->layer_count > 0 ? state->layers[state->layer_count - 1].screen : NULL;
}

Screen *app_below(const App *app, const Screen *screen) {
    for (int i = 1; i < app->state->layer_count; i++) {
        if (app->state->layers[i].screen == screen) {
            return app->state->layers[i - 1].screen;
        }
    }
    return NULL;
}

void app_cancel_gesture(App *app) {
    Input cancel = {.kind = INPUT_CANCEL, .x = app->mouse_x, .y = app->mouse_y};
    Screen *top = app_top(app);
    app->state->finger_count = 0;
    widgets_take(app->widgets, &cancel);
    if (top && top->type->input) {
        top->type->input(top, app, &cancel);
    }
}

static void put_on(App *app, Screen *screen) {
    AppState *state = app->state;
    state->layers = memory_reserve(state->layers, &state->layer_capacity, state->layer_count + 1,
                                   sizeof(Layer));
    state->layers[state->layer_count++] = (Layer){.screen = screen};
    state->restacked = true;
}

static void take_off(App *app) {
    AppState *state = app->state;
    assert(state->layer_count > 0);
    state->gone =
        memory_reserve(state->gone, &state->gone_capacity, state->gone_count + 1, sizeof(Screen *));
    state->gone[state->gone_count++] = state->layers[--state->layer_count].screen;
    state->restacked = true;
}

static void resume_top(App *app) {
    Screen *top = app_top(app);
    if (top && top->type->resume) {
        top->type->resume(top, app);
    }
}

void app_push(App *app, Screen *screen) {
    AppState *state = app->state;
    if (state->layer_count > 0 && !state->restacked) {
        state->layers[state->layer_count - 1].focus = app->widgets->focus;
    }
    app_cancel_gesture(app);
    put_on(app, screen);
}

void app_interrupt(App *app) {
    app->state->deaf_until = app->now + REACTION_SECONDS;
    app->widgets->space_is_stale = true;
}

void app_pop(App *app) {
    take_off(app);
    resume_top(app);
}

void app_replace(App *app, Screen *screen) {
    take_off(app);
    put_on(app, screen);
}

void app_pop_to(App *app, const Screen *screen) {
    if (app_top(app) == screen) {
        return;
    }
    while (app_top(app) != screen) {
        take_off(app);
    }
    resume_top(app);
}

void app_forget_focus(App *app) {
    app->state->layers[app->state->layer_count - 1].focus = 0;
}

void app_quit(App *app) {
    for (Screen *screen = app_top(app); screen; screen = app_below(app, screen)) {
        if (screen->type->may_quit && !screen->type->may_quit(screen, app)) {
            return;
        }
    }
    app_pop_to(app, NULL);
}

void app_sweep_stack(App *app) {
    AppState *state = app->state;
    for (int i = 0; i < state->gone_count; i++) {
        state->gone[i]->type->destroy(state->gone[i], app);
    }
    state->gone_count = 0;
}

/* A new screen is fully there on an eighth note. An overlay fades in, and any other change
 * passes through the dark. */
static void begin_entrance(App *app, const ScreenType *ground) {
    AppState *state = app->state;
    const Layer *top = &state->layers[state->layer_count - 1];
    state->veiled =
        !state->ground || (ground != state->ground && !(ground->menu && state->ground->menu));
    state->ground = ground;
    state->enter_from = app->beat;
    state->enter_to = ceil((app->beat + (state->veiled ? 0.7 : 0.25)) * 2) / 2;
    state->restacked = false;
    state->traced_layout = 0;
    app->widgets->space_is_stale &= app->now < state->deaf_until;
    widgets_reset(app->widgets, top->focus, top->screen->type->menu);
    app_trace(app, "screen %s", top->screen->type->name);
}

static void trace_layout(App *app) {
    const Widgets *widgets = app->widgets;
    uint64_t hash = 1;
    for (int i = 0; i < widgets->area_count; i++) {
        hash = hash_mix(hash, interaction_id(widgets->areas[i].box));
        for (const char *letter = widgets->areas[i].name; *letter; letter++) {
            hash = hash_mix(hash, (uint8_t)*letter);
        }
    }
    if (hash == app->state->traced_layout) {
        return;
    }
    app->state->traced_layout = hash;
    app_trace(app, "layout");
    for (int i = 0; i < widgets->area_count; i++) {
        Vec centre = box_centre(widgets->areas[i].box);
        SDL_Point at = app_window_point(app, centre.x, centre.y);
        if (widgets->areas[i].name[0] && box_contains(widgets->areas[i].sight, centre)) {
            app_trace(app, "widget %d %d %s", at.x, at.y, widgets->areas[i].name);
        }
    }
}

/* Only the top screen's count, and with them the toasts, which are drawn last. */
static void begin_footprints(App *app) {
    const Toasts *toasts = &app->state->toasts;
    app->canvas->footprints->count = 0;
    for (int i = 0; i < toasts->count; i++) {
        footprints_add(app->canvas->footprints, toasts->items[i].box, FOOTPRINT_TOAST);
    }
}

static bool shows_below(const App *app, const ScreenType *type) {
    return type->overlay && !(type->fills_phone && app_is_phone(app));
}

void app_draw_stack(App *app) {
    AppState *state = app->state;
    int top = state->layer_count - 1;
    int lowest = top;
    while (lowest > 0 && shows_below(app, state->layers[lowest].screen->type)) {
        lowest--;
    }
    if (state->restacked) {
        begin_entrance(app, state->layers[lowest].screen->type);
    }
    float share = (float)((app->beat - state->enter_from) / (state->enter_to - state->enter_from));
    float left = 1 - float_clamp(share, 0, 1);
    float entered = 1 - left * left;

    if (state->layers[lowest].screen->type->overlay) { /* with nothing to lie over */
        canvas_clear(app->canvas, COLOUR_SKY);
    }
    bool deaf = app->now < state->deaf_until;
    widgets_begin(app->widgets, app->pulse);
    for (int i = lowest; i <= top && !state->restacked; i++) {
        Screen *screen = state->layers[i].screen;
        app->widgets->asleep = i < top || deaf;
        app->canvas->opacity = i == top && screen->type->menu ? entered : 1;
        begin_footprints(app);
        app->widgets->scroll = state->layers[i].scroll;
        screen->type->draw(screen, app);
        if (i < state->layer_count && state->layers[i].screen == screen) {
            state->layers[i].scroll = app->widgets->scroll;
        }
    }
    app->widgets->asleep = false;
    widgets_end(app->widgets);
    app->canvas->opacity = 1;
    if (state->veiled && entered < 1) {
        canvas_rect(app->canvas, canvas_box(app->canvas), 0, colour_fade(COLOUR_SKY, 1 - entered));
    }
    if (state->trace && !state->restacked && !deaf) {
        trace_layout(app);
    }
}
