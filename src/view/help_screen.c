#include "view/help_screen.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/format.h"
#include "ui/page.h"

enum { ROW_KEYS = 4, COLUMN_ROWS = 12 };

typedef enum Audience { FOR_PLAY = 1, FOR_REPLAY = 2, FOR_BOTH = 3 } Audience;

/* With a mouse, a row's words are its keys and then `mouse`. */
typedef struct HelpRow {
    Audience audience;
    const char *deed;
    Action keys[ROW_KEYS];
    const char *mouse, *pad, *touch;
} HelpRow;

static const HelpRow rows[] = {
    {FOR_PLAY,
     "Select",
     {0},
     "Left-click, or drag a box",
     "A; hold it for a box",
     "Tap; hold for a box"},
    {FOR_PLAY, "Add to selection", {ACTION_ADD}, " + left-click", "RB + A", "Tap more stars"},
    {FOR_PLAY,
     "Select all",
     {ACTION_SELECT_ALL},
     "; twice adds those in flight",
     "Y",
     "The bar below"},
    {FOR_PLAY, "Deselect", {ACTION_DESELECT}, ", or click the sky", "B", "Tap the sky"},
    {FOR_PLAY, "Send", {0}, "Right-click a star or a place", "X", "Tap or drag; hold only aims"},
    {FOR_PLAY,
     "Just enough, or plan",
     {ACTION_ADD},
     " + right-click",
     "RB + X",
     "Enough, then tap"},
    {FOR_PLAY,
     "Send a share",
     {ACTION_HALF},
     " + right-click, or wheel",
     "LB + X; LB + Left, Right",
     "Half, then send"},
    {FOR_PLAY,
     "Follow a path",
     {0},
     "Right-drag to the target",
     "Hold X, and steer",
     "Drag a curve from your star"},
    {FOR_PLAY,
     "Guard, spend none",
     {ACTION_GUARD},
     " + right-click",
     "Up, then X",
     "Guard, then tap"},
    {FOR_PLAY,
     "Rally new troops",
     {ACTION_RALLY},
     " + right-click",
     "Up twice, then X",
     "Rally, then tap"},
    {FOR_PLAY,
     "Land together",
     {ACTION_TOGETHER},
     " + right-click",
     "Up three times, then X",
     "Together, then tap"},
    {FOR_PLAY,
     "Upgrade",
     {ACTION_UPGRADE},
     ", or right-click your star",
     "RB + Up, or X on your star",
     "Select, then Upgrade"},
    {FOR_PLAY, "Cancel a plan", {ACTION_CANCEL_PLAN}, ", or its cross", "RB + B", "Tap its cross"},
    {FOR_PLAY,
     "Groups",
     {ACTION_GROUP_1, ACTION_GROUP_2, ACTION_GROUP_3},
     "…; with Ctrl, keep one",
     "LB + Y keeps; RB + Y selects",
     "The buttons on the left"},
    {FOR_PLAY, "Run ahead", {ACTION_RUN_AHEAD}, "", "RB + Right", "» above"},
    {FOR_PLAY, "Save, resign", {ACTION_SAVE, ACTION_RESIGN}, "", "Start", "The menu above"},
    {FOR_REPLAY,
     "Seek",
     {ACTION_SEEK_BACK, ACTION_SEEK_FORWARD},
     " or the timeline",
     "LB, RB",
     "The timeline"},
    {FOR_REPLAY, "Take over", {ACTION_TAKE_OVER}, "", "Y", "The button below"},
    {FOR_BOTH,
     "Pan",
     {ACTION_PAN_UP, ACTION_PAN_LEFT, ACTION_PAN_DOWN, ACTION_PAN_RIGHT},
     ", or middle-drag",
     "Right stick",
     "Drag the sky"},
    {FOR_BOTH, "Zoom", {ACTION_ZOOM_OUT, ACTION_ZOOM_IN}, " or the wheel", "Triggers", "Pinch"},
    {FOR_BOTH, "Fit the map", {ACTION_FIT}, "", "Press the right stick", "Pinch in"},
    {FOR_REPLAY,
     "Follow the action",
     {ACTION_SHOW_ALERT},
     "",
     "Press the left stick",
     "The button above"},
    {FOR_PLAY,
     "Go to an attack",
     {ACTION_SHOW_ALERT},
     "",
     "Press the left stick",
     "Tap its pointer"},
    {FOR_BOTH, "Pause", {ACTION_PAUSE}, "", "Back", "The buttons above"},
    {FOR_BOTH,
     "Speed 1, 2, 4, 8",
     {ACTION_SPEED_1, ACTION_SPEED_2, ACTION_SPEED_4, ACTION_SPEED_8},
     "",
     "Left, Right",
     "The buttons above"},
    {FOR_BOTH, "Timings", {ACTION_TIMINGS}, "", NULL, NULL},
};

static const char legend[] =
    "On each star, bright pips are its level and hollow ones are upgrades to come. The arc is "
    "progress, the teeth are damage, and the number is its garrison.";

typedef struct HelpScreen {
    Screen screen;
    Audience audience;
    int32_t cost;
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

static void draw_rows(const App *app, Audience audience, Box area) {
    int count = 0;
    int column_rows = app_is_upright(app) ? 2 * COLUMN_ROWS : COLUMN_ROWS;
    float width = app_is_upright(app) ? area.w : area.w / 2;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        char words[ROW_KEYS * sizeof(KeyLabel) + 96];
        if (!(rows[i].audience & audience) || !row_words(app, &rows[i], words, sizeof words)) {
            continue;
        }
        int column = count / column_rows;
        Vec at = {area.x + (width + 12) * (float)column,
                  area.y + area.h / (float)column_rows * ((float)(count % column_rows) + 0.5f)};
        canvas_text(app->canvas, at, (TextStyle){.size = 14, .colour = COLOUR_TEXT_DIM},
                    rows[i].deed);
        canvas_text(app->canvas, (Vec){at.x + 140, at.y},
                    (TextStyle){.size = 14, .colour = COLOUR_TEXT, .max_width = width - 146},
                    words);
        count++;
    }
}

static void draw(Screen *screen, App *app) {
    Canvas *canvas = app->canvas;
    bool upright = app_is_upright(app);
    Vec size = upright ? (Vec){520, 770} : (Vec){760, 472};
    Box panel = {(app->width - size.x) / 2, (app->height - size.y) / 2, size.x, size.y};
    Box inside = box_inset(panel, 28);
    canvas_clear(canvas, colour_fade(COLOUR_SKY, 0.5f));
    canvas_rect(canvas, panel, 12, colour_fade(COLOUR_PANEL, 1.08f));
    canvas_frame(canvas, panel, 12, 1, COLOUR_EDGE);
    canvas_text(canvas, (Vec){inside.x, inside.y + 8},
                (TextStyle){.size = 22, .colour = COLOUR_TEXT, .spacing = 3}, "HOW TO PLAY");
    canvas_text(canvas, (Vec){inside.x + inside.w, inside.y + 8},
                (TextStyle){.size = 13, .colour = COLOUR_TEXT_DIM, .align = ALIGN_RIGHT},
                "Press anything to go on");
    TextStyle body = {.size = 14.5f, .colour = COLOUR_TEXT};
    char *rules =
        text_format("Stars make troops on every beat, and rival troops annihilate one for one. "
                    "%s troops build an empty star, upgrade yours or destroy an enemy's. The last "
                    "faction left wins; a hopeless AI resigns.",
                    text_count(((HelpScreen *)screen)->cost).text);
    canvas_paragraph(canvas, (Box){inside.x, inside.y + 34, inside.w, 0}, body, rules);
    free(rules);
    Box table = {inside.x, inside.y + (upright ? 130.0f : 106.0f), inside.w, upright ? 504 : 252};
    canvas_rect(canvas, (Box){table.x, table.y - 8, table.w, 1}, 0, COLOUR_EDGE);
    draw_rows(app, ((HelpScreen *)screen)->audience, table);
    canvas_rect(canvas, (Box){table.x, table.y + table.h + 8, table.w, 1}, 0, COLOUR_EDGE);
    canvas_paragraph(canvas, (Box){inside.x, table.y + table.h + 22, inside.w, 0}, body, legend);
}

static void take_input(Screen *screen, App *app, const Input *input) {
    (void)screen;
    if ((input->kind == INPUT_KEY_DOWN && !input->repeat) || input_is_click(input) ||
        input->kind == INPUT_PAD_DOWN) {
        app_pop(app);
    }
}

static const ScreenType help_type = {
    .name = "help", .overlay = true, .input = take_input, .draw = draw, .destroy = page_destroy};

Screen *help_screen_create(bool replay, int32_t cost) {
    HelpScreen *help = memory_new(1, sizeof *help);
    *help = (HelpScreen){{&help_type}, replay ? FOR_REPLAY : FOR_PLAY, cost};
    return &help->screen;
}
