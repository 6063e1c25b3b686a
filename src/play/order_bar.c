#include "play/order_bar.h"

#include <stdio.h>

#include "play/hud.h"

typedef enum BarItem {
    BAR_ALL,
    BAR_HALF,
    BAR_GUARD,
    BAR_RALLY,
    BAR_UPGRADE,
    BAR_NONE,
    BAR_COUNT
} BarItem;

static const struct {
    const char *label;
    Action action;
    const char *pad;
} items[BAR_COUNT] = {
    [BAR_ALL] = {"Select all", ACTION_SELECT_ALL, "Y"},
    [BAR_HALF] = {"Half", ACTION_HALF, "LB"},
    [BAR_GUARD] = {"Guard", ACTION_GUARD, "Up"},
    [BAR_RALLY] = {"Rally", ACTION_RALLY, "Up"},
    [BAR_UPGRADE] = {"Upgrade", ACTION_NONE, ""},
    [BAR_NONE] = {"Deselect", ACTION_DESELECT, "B"},
};

static const float ITEM_WIDTH = 98;
static const float ITEM_GAP = 6;

static bool is_on(BarItem item, Manner manner) {
    return (item == BAR_HALF && manner.half) ||
           (item == BAR_GUARD && manner.errand == ERRAND_GUARD) ||
           (item == BAR_RALLY && manner.errand == ERRAND_RALLY);
}

static void act(PlayerInput *player, BarItem item) {
    Manner *latched = &player->latched;
    if (item == BAR_ALL) {
        player_input_select_all(player);
    } else if (item == BAR_HALF) {
        latched->half = !latched->half;
    } else if (item == BAR_UPGRADE) {
        player_input_upgrade(player);
    } else if (item == BAR_NONE) {
        player_input_deselect(player);
    } else {
        Errand errand = item == BAR_GUARD ? ERRAND_GUARD : ERRAND_RALLY;
        latched->errand = latched->errand == errand ? ERRAND_SEND : errand;
    }
}

static void draw_words(const App *app, Box box, BarItem item, bool enabled) {
    KeyLabel key = bindings_label(&app->settings.bindings, items[item].action);
    const char *hint = app->device == DEVICE_PAD ? items[item].pad : key.text;
    hint = app->device == DEVICE_TOUCH || items[item].action == ACTION_NONE ? "" : hint;
    TextStyle label = {.size = 13.5f, .colour = colour_fade(COLOUR_TEXT, enabled ? 1 : 0.3f)};
    TextStyle small = {.size = 11.5f, .colour = COLOUR_TEXT_DIM};
    float label_width = canvas_text_width(app->canvas, label, items[item].label);
    small.max_width = box.w - label_width - 16;
    float hint_width = hint[0] ? canvas_text_width(app->canvas, small, hint) + 7 : 0;
    Vec at = {box_centre(box).x - (label_width + hint_width) / 2, box_centre(box).y};
    canvas_text(app->canvas, at, label, items[item].label);
    canvas_text(app->canvas, (Vec){at.x + label_width + 7, at.y}, small, hint);
}

static void draw_hint(const App *app) {
    char line[160];
    if (app->device == DEVICE_PAD) {
        snprintf(line, sizeof line, "A selects   ·   X sends   ·   Down for help");
    } else {
        snprintf(line, sizeof line,
                 "Left-click or drag selects   ·   Right-click sends   ·   %s for help",
                 bindings_label(&app->settings.bindings, ACTION_HELP).text);
    }
    canvas_text(app->canvas, (Vec){app->width / 2, app->height - 20},
                (TextStyle){.size = 13, .colour = COLOUR_TEXT_DIM, .align = ALIGN_CENTRE}, line);
}

void order_bar_run(PlayerInput *player, bool hints) {
    App *app = player->app;
    bool any = player_input_has_selection(player);
    if (!any && app->device != DEVICE_TOUCH) {
        if (hints) {
            draw_hint(app);
        }
        return;
    }
    float height = app->device == DEVICE_TOUCH ? 40 : 28;
    if (!player->lens->fitted) {
        hud_shade(app->canvas, app->height, 80, 0.85f);
    }
    Box box = {(app->width - BAR_COUNT * (ITEM_WIDTH + ITEM_GAP) + ITEM_GAP) / 2,
               app->height - height - 7, ITEM_WIDTH, height};
    for (BarItem item = 0; item < BAR_COUNT; item++, box.x += ITEM_WIDTH + ITEM_GAP) {
        bool enabled =
            item == BAR_UPGRADE ? player_input_can_upgrade(player) : any || item == BAR_ALL;
        Spot spot = enabled ? widget_spot(app->widgets, box, items[item].label) : (Spot){0};
        ButtonStyle style =
            is_on(item, player_input_manner(player)) ? BUTTON_SELECTED : BUTTON_PLAIN;
        widget_ground(app->widgets, box, enabled ? style : BUTTON_DISABLED, spot.lit);
        draw_words(app, box, item, enabled);
        if (spot.clicked) {
            act(player, item);
        }
    }
}
