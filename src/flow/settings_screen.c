#include "flow/settings_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "flow/rebind_screen.h"
#include "render/stars.h"
#include "share/backup_dialogs.h"
#include "ui/dialog.h"
#include "ui/format.h"
#include "ui/page.h"

enum { SCALE_STEP = 10, ROWS = 11 };

typedef struct SettingsScreen {
    Screen screen;
    List keys;
    bool changed;
} SettingsScreen;

/* While the latency is being set, a click sounds on each beat and a light should flash with it. */
static void draw_metronome(App *app, Box box) {
    audio_cue(app->audio, CUE_METRONOME, 0);
    app_stir(app);
    float since = (float)(app->beat - floor(app->beat));
    float light = float_max(1 - since * 4, 0);
    Vec centre = box_centre(cut_left(&box, 44, 0));
    canvas_ring(app->canvas, centre, 9, 1.5f, COLOUR_TEXT_DIM);
    canvas_disc(app->canvas, centre, 7, colour_fade(COLOUR_WHITE, light));
    page_text(app->canvas, box, 14, COLOUR_TEXT_DIM, ALIGN_LEFT,
              "Slide until the light and the click coincide.");
}

static void draw_factions(App *app, Box box) {
    Look look = app->settings.look;
    float width = box.w / MAX_FACTIONS;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        Box cell = cut_left(&box, width, 0);
        Vec centre = {cell.x + width / 2 - 26, box_centre(cell).y};
        Colour colour = look_colour(look, faction);
        canvas_glow(app->canvas, centre, 24, colour_fade(colour, 0.6f + 0.4f * app->pulse));
        faction_mark_draw(app->canvas, centre, 7, look.marks ? faction : 1, colour);
        cut_left(&cell, width / 2 - 8, 0);
        page_text(app->canvas, cell, 14, colour, ALIGN_LEFT, look_faction_name(look, faction));
    }
}

static bool draw_picture_rows(App *app, Box *room, float row, float gap) {
    Settings *settings = &app->settings;
    Widgets *widgets = app->widgets;
    bool changed =
        widget_toggle(widgets, cut_top(room, row, gap), "Fullscreen", &settings->fullscreen);
    int larger = widget_stepper(widgets, cut_top(room, row, gap), "Interface scale",
                                format_text("%d%%", settings->interface_scale).text);
    settings->interface_scale =
        clamp_i32(settings->interface_scale + larger * SCALE_STEP, SCALE_LOW, SCALE_HIGH);
    int next = widget_stepper(widgets, cut_top(room, row, gap), "Palette",
                              palette_get(settings->look.palette)->name);
    settings->look.palette = (settings->look.palette + next + PALETTE_COUNT) % PALETTE_COUNT;
    changed |=
        widget_toggle(widgets, cut_top(room, row, gap), "Faction marks", &settings->look.marks);
    changed |= widget_toggle(widgets, cut_top(room, row, gap), "Reduced flashing",
                             &settings->look.reduced_flashing);
    changed |= widget_toggle(widgets, cut_top(room, row, gap), "Left button sends too",
                             &settings->left_button_sends);
    static const char *const renderers[RENDERER_COUNT] = {"Automatic", "Graphics card",
                                                          "Processor"};
    int other =
        widget_stepper(widgets, cut_top(room, row, gap), "Drawn by", renderers[settings->renderer]);
    settings->renderer =
        (Renderer)(((int)settings->renderer + other + RENDERER_COUNT) % RENDERER_COUNT);
    return changed || larger || next || other;
}

static bool has_least_room(const App *app) {
    if (!app->thumb) {
        return app->width < APP_MIN_WIDTH + 1 || app->height < APP_MIN_HEIGHT + 1;
    }
    return app_is_upright(app)
               ? app->width < THUMB_UPRIGHT_WIDTH + 1 || app->height < THUMB_UPRIGHT_HEIGHT + 1
               : app->width < THUMB_MIN_WIDTH + 1 || app->height < THUMB_MIN_HEIGHT + 1;
}

static bool draw_options(App *app, Box room) {
    Settings *settings = &app->settings;
    Widgets *widgets = app->widgets;
    widget_panel(widgets, room);
    room = box_inset(room, 12);
    Box foot = cut_bottom(&room, 40, 4);
    room = widget_scroll_begin(widgets, room, ROWS * (app_target(app, 0) + 2));
    float pitch = room.h / ROWS;
    float row = float_min(pitch - 2, 44);
    float gap = pitch - row;
    cut_top(&room, gap / 2, 0);
    widgets_prefer_next(widgets);
    bool changed = widget_slider(widgets, cut_top(&room, row, gap), "Music",
                                 &settings->music_volume, 0, 100, 5, "%");
    changed |= widget_slider(widgets, cut_top(&room, row, gap), "Effects",
                             &settings->effects_volume, 0, 100, 5, "%");
    Box latency = cut_top(&room, row, gap);
    changed |= widget_slider(widgets, latency, "Audio latency", &settings->audio_latency,
                             AUDIO_LATENCY_MIN, AUDIO_LATENCY_MAX, 5, " ms");
    Box scale = {room.x, room.y + pitch, room.w, row};
    changed |= draw_picture_rows(app, &room, row, gap);
    if (widget_button(widgets, cut_top(&room, row, gap), "Backup", BUTTON_PLAIN)) {
        backup_offer(app);
    }
    widget_scroll_end(widgets);
    if (widgets_focused(widgets, latency)) {
        draw_metronome(app, foot);
    } else if (widgets_focused(widgets, scale) && has_least_room(app)) {
        page_text(app->canvas, foot, 14, COLOUR_TEXT_DIM, ALIGN_CENTRE,
                  "This window has room for no more.");
    } else {
        draw_factions(app, foot);
    }
    return changed;
}

static void draw_binding(void *context, Canvas *canvas, Box box, int index) {
    const App *app = context;
    Action action = (Action)(index + 1);
    box = (Box){box.x + 10, box.y, box.w - 20, box.h};
    float width = box.w * 0.25f;
    for (int slot = KEYS_PER_ACTION - 1; slot >= 0; slot--) {
        Box cap = box_inset(cut_right(&box, width, 0), 3);
        SDL_Scancode key = app->settings.bindings.keys[action][slot];
        if (key != SDL_SCANCODE_UNKNOWN) {
            canvas_frame(canvas, cap, 5, 1, COLOUR_EDGE);
            page_text(canvas, box_inset(cap, 3), 13, COLOUR_TEXT, ALIGN_CENTRE,
                      key_label(key).text);
        }
    }
    page_text(canvas, box, 14, COLOUR_TEXT_DIM, ALIGN_LEFT, action_label(action));
}

static void answer_reset(App *app, void *context, int choice, const char *entry) {
    (void)context;
    (void)entry;
    if (choice == 0) {
        app->settings.bindings = bindings_default();
    }
}

/* True if the keys may be about to change. */
static bool draw_keys(SettingsScreen *self, App *app, Box room) {
    Widgets *widgets = app->widgets;
    widget_panel(widgets, room);
    room = box_inset(room, 12);
    Box buttons = cut_bottom(&room, app_target(app, 36), 8);
    self->keys.context = app;
    self->keys.row_height = room.h / page_rows(room, app_target(app, 33));
    bool chosen = widget_list(widgets, room, &self->keys) == LIST_CHOSEN;
    /* One click on a key's box is enough. */
    chosen |=
        self->keys.tapped && app->device == DEVICE_MOUSE && app->mouse_x > room.x + room.w / 2;
    float width = (buttons.w - 16) / 3;
    bool first =
        widget_button(widgets, cut_left(&buttons, width, 8), "Set key", BUTTON_PLAIN) || chosen;
    bool second = widget_button(widgets, cut_left(&buttons, width, 8), "Set second", BUTTON_PLAIN);
    /* A click on the column of second keys means that key. */
    second |= chosen && app->device == DEVICE_MOUSE && app->mouse_x > room.x + room.w * 0.72f;
    bool reset = widget_button(widgets, buttons, "Reset keys", BUTTON_PLAIN);
    if (first || second) {
        app_push(app, rebind_screen_create((Action)(self->keys.selected + 1), second));
    } else if (reset) {
        dialog_open(app, &(Dialog){.title = "Put every key back to its default?",
                                   .choices = {"Reset", "Cancel"},
                                   .answer = answer_reset});
    }
    return first || second || reset;
}

static void settings_draw(Screen *screen, App *app) {
    SettingsScreen *self = (SettingsScreen *)screen;
    Box room = page_begin(app, "Settings");
    Box keys = page_aside(app, &room, room.w / 2 - 8, app_is_narrow(app) ? 170 : room.h * 0.4f, 16);
    if (draw_options(app, room)) {
        self->changed = true;
        app_apply_settings(app);
    }
    self->changed |= draw_keys(self, app, keys);
}

static void settings_keep(Screen *screen, App *app) {
    if (((SettingsScreen *)screen)->changed) {
        app_save_settings(app);
    }
}

static void settings_destroy(Screen *screen, App *app) {
    settings_keep(screen, app);
    free(screen);
}

static const ScreenType settings_type = {.name = "settings",
                                         .overlay = true,
                                         .menu = true,
                                         .input = page_input,
                                         .draw = settings_draw,
                                         .keep = settings_keep,
                                         .destroy = settings_destroy};

Screen *settings_screen_create(void) {
    SettingsScreen *self = memory_new(1, sizeof *self);
    self->screen.type = &settings_type;
    self->keys = (List){.name = "key", .count = ACTION_COUNT - 1, .draw_item = draw_binding};
    return &self->screen;
}
