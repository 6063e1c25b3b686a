#include "view/help_screen.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/format.h"
#include "ui/page.h"

enum { ROW_KEYS = 4, COLUMN_ROWS = 9 };

typedef enum Audience { FOR_PLAY = 1, FOR_REPLAY = 2, FOR_BOTH = 3 } Audience;

/* With a mouse, a row's words are its keys and then `mouse`. */
typedef struct HelpRow {
    Audience audience;
    const char *deed;
    Action keys[ROW_KEYS];
    const char *mouse, *pad, *touch;
} HelpRow;

// clang-format off
static const HelpRow basics[] = {
    {FOR_PLAY, "Select", {0}, "Left-click your star, or drag a box", "A; hold it for a box", "Tap your star; hold for a box"},
    {FOR_PLAY, "Select all", {ACTION_SELECT_ALL}, "", "Y", "Select all, below"},
    {FOR_PLAY, "Send", {0}, "Right-click a star or a place", "X", "Tap a star, or drag to it"},
    {FOR_PLAY, "Just enough", {ACTION_ADD}, " + right-click", "RB + X", "Enough, then tap a star"},
    {FOR_PLAY, "Upgrade", {ACTION_UPGRADE}, ", or right-click your star", "RB + Up, or X on your star", "Select, then Upgrade"},
    {FOR_REPLAY, "Seek", {ACTION_SEEK_BACK, ACTION_SEEK_FORWARD}, " or the graph", "LB, RB", "The graph below"},
    {FOR_REPLAY, "Turning point", {ACTION_RUN_AHEAD}, ", or its number on the graph", "X", "Its number on the graph"},
    {FOR_REPLAY, "Retry, or take over", {ACTION_TAKE_OVER}, "", "Y", "The buttons below"},
    {FOR_REPLAY, "Follow the action", {ACTION_SHOW_ALERT}, "", "Press the left stick", "The button above"},
    {FOR_BOTH, "Pause, and look", {ACTION_PAUSE}, "", "Back", "The button above"},
};

static const HelpRow others[] = {
    {FOR_PLAY, "Add to selection", {ACTION_ADD}, " + left-click", "RB + A", "Tap more stars"},
    {FOR_PLAY, "Deselect", {ACTION_DESELECT}, ", or click the sky", "B", "Tap the sky"},
    {FOR_PLAY, "Send a share", {ACTION_HALF}, " + right-click, or wheel", "LB + X; LB + Left, Right", "Half, then send"},
    {FOR_PLAY, "Follow a path", {0}, "Right-drag to the target", "Hold X, and steer", "Drag a curve from your star"},
    {FOR_PLAY, "Guard, spend none", {ACTION_GUARD}, " + right-click", "Up, then X", "More, Guard, then tap"},
    {FOR_PLAY, "Rally new troops", {ACTION_RALLY}, " + right-click", "Up twice, then X", "More, Rally, then tap"},
    {FOR_PLAY, "Cancel a plan", {ACTION_CANCEL_PLAN}, ", or its cross", "RB + B", "Tap its cross"},
    {FOR_PLAY, "Groups", {ACTION_GROUP_1, ACTION_GROUP_2, ACTION_GROUP_3}, "…; with the share key, keep one", "LB + Y keeps; RB + Y selects", NULL},
    {FOR_PLAY, "Go to an attack", {ACTION_SHOW_ALERT}, "", "Press the left stick", "Tap its pointer"},
    {FOR_PLAY, "Step back 15 s", {ACTION_SEEK_BACK}, "", "RB + Left", "« above"},
    {FOR_PLAY, "Run ahead", {ACTION_RUN_AHEAD}, "", "RB + Right", "» above"},
    {FOR_BOTH, "Speed 1, 2, 4, 8", {ACTION_SPEED_1, ACTION_SPEED_2, ACTION_SPEED_4, ACTION_SPEED_8}, "", "Left, Right", "The button above"},
    {FOR_BOTH, "Pan", {ACTION_PAN_UP, ACTION_PAN_LEFT, ACTION_PAN_DOWN, ACTION_PAN_RIGHT}, ", or middle-drag", "Right stick", "Drag the sky"},
    {FOR_BOTH, "Zoom", {ACTION_ZOOM_OUT, ACTION_ZOOM_IN}, " or the wheel", "Triggers", "Pinch"},
    {FOR_BOTH, "Fit the map", {ACTION_FIT}, "", "Press the right stick", "Pinch in"},
    {FOR_PLAY, "Save, resign", {ACTION_SAVE, ACTION_RESIGN}, "", "Start", "The menu above"},
    {FOR_BOTH, "Timings", {ACTION_TIMINGS}, "", NULL, NULL},
};
// clang-format on

static const char legend[] =
    "On each star, bright pips are its level and hollow ones are upgrades to come. The arc is "
    "progress, the teeth are damage, and the number is its garrison.";

typedef struct HelpScreen {
    Screen screen;
    Audience audience;
    int32_t cost;
    bool all;     /* it shows the other controls */
    float height; /* that all it says took in the last frame, on a phone */
} HelpScreen;

/* False if this device cannot do it. */
static bool row_words(const App *app, const HelpRow *row, char *words, size_t size) {
    if (app->device == DEVICE_PAD || app->device == DEVICE_TOUCH) {
        const char *text = app->device == DEVICE_PAD ? row->pad : row->touch;
        snprintf(words, size, "%s", text ? text : "");
        return text != NULL;
    }
    size_t used = 0;
    for (int i = 0; i < ROW_KEYS && row->keys[i] != ACTION_NONE; i++) {
        KeyLabel key = bindings_label(&app->settings.bindings, row->keys[i]);
        bool sign = SDL_ispunct((unsigned char)key.text[0]);
        used += (size_t)snprintf(words + used, size - used, sign ? "%s[ %s ]" : "%s%s",
                                 i ? " " : "", key.text);
    }
    snprintf(words + used, size - used, "%s", row->mouse);
    return true;
}

/* A phone has one column, which scrolls, and wraps what does not fit. Returns its height. */
static float draw_phone_rows(const App *app, const HelpScreen *help, Box area) {
    const HelpRow *rows = help->all ? others : basics;
    float top = area.y;
    for (int i = 0; i < (help->all ? COUNT_OF(others) : COUNT_OF(basics)); i++) {
        char words[ROW_KEYS * sizeof(KeyLabel) + 96];
        if (rows[i].audience & help->audience && row_words(app, &rows[i], words, sizeof words)) {
            Box row = cut_top(&area, app_is_narrow(app) ? 36 : 28, 0);
            page_text(app->canvas, cut_left(&row, 140, 6), 15, COLOUR_TEXT_DIM, ALIGN_LEFT,
                      rows[i].deed);
            page_text(app->canvas, row, 15, COLOUR_TEXT, ALIGN_LEFT, words);
        }
    }
    return area.y - top;
}

static void draw_rows(const App *app, const HelpScreen *help, Box area) {
    const HelpRow *rows = help->all ? others : basics;
    int count = 0, columns = help->all && !app_is_upright(app) ? 2 : 1;
    int column_rows = help->all ? 2 * COLUMN_ROWS / columns : 6;
    float width = area.w / (float)columns, size = help->all ? 14 : 18;
    for (int i = 0; i < (help->all ? COUNT_OF(others) : COUNT_OF(basics)); i++) {
        char words[ROW_KEYS * sizeof(KeyLabel) + 96];
        if (!(rows[i].audience & help->audience) ||
            !row_words(app, &rows[i], words, sizeof words)) {
            continue;
        }
        int column = count / column_rows;
        Vec at = {area.x + (width + 12) * (float)column,
                  area.y + area.h / (float)column_rows * ((float)(count % column_rows) + 0.5f)};
        canvas_text(app->canvas, at, (TextStyle){.size = size, .colour = COLOUR_TEXT_DIM},
                    rows[i].deed);
        canvas_text(
            app->canvas, (Vec){at.x + size * 10, at.y},
            (TextStyle){.size = size, .colour = COLOUR_TEXT, .max_width = width - size * 10 - 6},
            words);
        count++;
    }
}

static void draw(Screen *screen, App *app) {
    HelpScreen *help = (HelpScreen *)screen;
    Canvas *canvas = app->canvas;
    bool upright = app_is_upright(app);
    Vec size = upright ? (Vec){520, help->all ? 740 : 560} : (Vec){help->all ? 760 : 600, 456};
    Box room = page_sheet(app, size.x, size.y);
    bool phone = app_is_phone(app);
    page_dim(app, 0.5f);
    widget_panel(app->widgets, room);
    room = page_inside(app, room, 24);
    canvas_text(canvas, (Vec){room.x, cut_top(&room, 24, 10).y + 12},
                (TextStyle){.size = 22, .colour = COLOUR_TEXT, .spacing = 3},
                help->all ? "MORE CONTROLS" : "HOW TO PLAY");
    Box buttons = cut_bottom(&room, 44, 12);
    room = widget_scroll_begin(app->widgets, room, phone ? help->height : 0);
    float top = room.y;
    char *rules = text_format("Stars make troops on every beat, and rival troops cancel one for "
                              "one. %s troops build an empty star, upgrade yours or destroy an "
                              "enemy's. The last faction left wins.",
                              text_count(help->cost).text);
    page_paragraph(canvas,
                   cut_top(&room,
                           app_is_narrow(app)                 ? 88
                           : (help->all || phone) && !upright ? 44
                                                              : 66,
                           8),
                   15, COLOUR_TEXT, help->all ? legend : rules);
    free(rules);
    canvas_rect(canvas, cut_top(&room, 1, 6), 0, COLOUR_EDGE);
    if (phone) {
        help->height = room.y - top + draw_phone_rows(app, help, room);
    } else {
        draw_rows(app, help, room);
    }
    widget_scroll_end(app->widgets);
    if (widget_button(app->widgets, cut_right(&buttons, 150, 8), "Close", BUTTON_PRIMARY)) {
        app_pop(app);
    }
    if (widget_button(app->widgets, cut_right(&buttons, 150, 0),
                      help->all ? "The basics" : "More controls", BUTTON_PLAIN)) {
        help->all = !help->all;
        app_forget_focus(app);
        widget_scroll_rewind(app->widgets);
    }
}

static void take_input(Screen *screen, App *app, const Input *input) {
    (void)screen;
    if (input_is_back(input) || input_is_click(input) || input_action(input) == ACTION_HELP) {
        app_pop(app);
    }
}

static const ScreenType help_type = {.name = "help",
                                     .overlay = true,
                                     .menu = true,
                                     .input = take_input,
                                     .draw = draw,
                                     .destroy = page_destroy};

Screen *help_screen_create(bool replay, int32_t cost) {
    HelpScreen *help = memory_new(1, sizeof *help);
    *help = (HelpScreen){{&help_type}, replay ? FOR_REPLAY : FOR_PLAY, cost, false, 0};
    return &help->screen;
}
