#include "view/order_bar.h"

#include "view/group_buttons.h"
#include "view/hud.h"
#include "view/plan_tags.h"

/* A finger's bar has those up to More, which shows the next two. It deselects by tapping the sky.
 */
typedef enum BarItem {
    BAR_ALL,
    BAR_ENOUGH,
    BAR_HALF,
    BAR_UPGRADE,
    BAR_MORE,
    BAR_GUARD,
    BAR_RALLY,
    BAR_NONE,
    BAR_COUNT
} BarItem;

static const struct {
    const char *label;
    Action action;
    const char *pad;
} items[BAR_COUNT] = {
    [BAR_ALL] = {"Select all", ACTION_SELECT_ALL, "Y"},
    [BAR_ENOUGH] = {"Enough", ACTION_ADD, "RB"},
    [BAR_HALF] = {"Half", ACTION_HALF, "LB"},
    [BAR_GUARD] = {"Guard", ACTION_GUARD, "Up"},
    [BAR_RALLY] = {"Rally", ACTION_RALLY, "Up"},
    [BAR_MORE] = {"More", ACTION_NONE, ""},
    [BAR_UPGRADE] = {"Upgrade", ACTION_UPGRADE, "RB Up"},
    [BAR_NONE] = {"Deselect", ACTION_DESELECT, "B"},
};

static const float WIDEST_ITEM = 108;
static const float ITEM_GAP = 6;

static SendMode mode_of(BarItem item) {
    return item == BAR_GUARD ? SEND_GUARD : item == BAR_RALLY ? SEND_RALLY : SEND_MODE_COUNT;
}

static bool is_on(BarItem item, SendOptions options) {
    return (item == BAR_HALF && options.percent) || (item == BAR_ENOUGH && options.enough) ||
           options.mode == mode_of(item);
}

static void act(PlayerInput *player, BarItem item) {
    SendOptions *latched = &player->latched;
    if (item == BAR_ALL) {
        player_input_select_all(player);
    } else if (item == BAR_HALF) {
        latched->percent = latched->percent ? 0 : player->share;
        latched->enough = false;
    } else if (item == BAR_ENOUGH) {
        latched->enough = !latched->enough;
        latched->percent = 0;
    } else if (item == BAR_UPGRADE) {
        player_input_upgrade(player);
    } else if (item == BAR_MORE) {
        player->wants_more = !player->wants_more && latched->mode == SEND_PLAIN;
        latched->mode = SEND_PLAIN;
    } else if (item == BAR_NONE) {
        player_input_deselect(player);
    } else {
        player->wants_more = false;
        latched->mode = latched->mode == mode_of(item) ? SEND_PLAIN : mode_of(item);
    }
}

static void draw_words(const PlayerInput *player, Box box, BarItem item, bool enabled) {
    const App *app = player->app;
    ShortText name = item == BAR_HALF && player->share != HALF_SHARE
                         ? format_text("%d%%", player->share)
                         : format_text("%s", items[item].label);
    KeyLabel key = bindings_label(&app->settings.bindings, items[item].action);
    const char *hint = player_input_device(player) == DEVICE_PAD ? items[item].pad : key.text;
    hint = player_input_device(player) == DEVICE_TOUCH || app_is_upright(app) ? "" : hint;
    TextStyle label = {.size = player_input_device(player) == DEVICE_TOUCH ? 15
                               : app_is_upright(app)                       ? 12.5f
                                                                           : 13.5f,
                       .colour = colour_fade(COLOUR_TEXT, enabled ? 1 : 0.3f)};
    label.max_width = box.w - 4;
    TextStyle small = {.size = 11.5f, .colour = COLOUR_TEXT_DIM};
    float label_width = canvas_text_width(app->canvas, label, name.text);
    small.max_width = box.w - label_width - 12;
    float hint_width = hint[0] ? canvas_text_width(app->canvas, small, hint) + 7 : 0;
    Vec at = {box_centre(box).x - (label_width + hint_width) / 2, box_centre(box).y};
    canvas_text(app->canvas, at, label, name.text);
    canvas_text(app->canvas, (Vec){at.x + label_width + 7, at.y}, small, hint);
}

static void draw_hint(const PlayerInput *player) {
    const App *app = player->app;
    ShortText line =
        player_input_device(player) == DEVICE_PAD
            ? format_text("A selects   ·   X sends   ·   Down for help")
            : format_text("Left-click or drag selects   ·   Right-click sends   ·   %s for help",
                          bindings_label(&app->settings.bindings, ACTION_HELP).text);
    canvas_text(app->canvas, (Vec){app->width / 2, app->height - 20},
                (TextStyle){.size = 13, .colour = COLOUR_TEXT_DIM, .align = ALIGN_CENTRE},
                line.text);
}

/* A low screen has no room over the bar, so what would go there is stacked against its right edge.
 */
static int share_rows(const App *app) {
    return app_is_low(app) ? 3 : app_is_narrow(app) ? 2 : 1;
}

/* The shares, above the button at `under`. */
static void run_shares(PlayerInput *player, Box under) {
    App *app = player->app;
    int rows = share_rows(app), across = (100 / SHARE_STEP - 2 + rows) / rows;
    float width = 48 * (float)across - 4;
    float left = app_is_low(app) ? app->width - ITEM_GAP - width
                                 : float_max(box_centre(under).x - width / 2, ITEM_GAP);
    for (int32_t percent = SHARE_STEP; percent < 100; percent += SHARE_STEP) {
        int place = percent / SHARE_STEP - 1, row = place / across;
        Box box = {left + 48 * (float)(place % across),
                   under.y - (under.h + ITEM_GAP) * (float)(rows - row), 44, under.h};
        ShortText label = format_text("%d%%", percent);
        Spot spot = widget_spot(app->widgets, box, label.text);
        bool on = percent == player->share;
        widget_ground(app->widgets, box, on ? BUTTON_SELECTED : BUTTON_PLAIN, spot.lit);
        canvas_text(app->canvas, box_centre(box),
                    (TextStyle){.size = 13, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE},
                    label.text);
        if (spot.clicked) {
            player_input_set_share(player, percent);
        }
    }
}

static float button_height(const PlayerInput *player) {
    return app_target(player->app, player_input_device(player) == DEVICE_TOUCH ? 40 : 28);
}

bool order_bar_shows_more(const PlayerInput *player) {
    return player_input_device(player) == DEVICE_TOUCH && player_input_has_selection(player) &&
           (player->wants_more || player->latched.mode != SEND_PLAIN);
}

static float stack_height(const PlayerInput *player) {
    return (float)(1 + (player->latched.percent > 0) * share_rows(player->app) +
                   order_bar_shows_more(player)) *
               (button_height(player) + ITEM_GAP) +
           1;
}

float order_bar_height(const PlayerInput *player) {
    return app_is_low(player->app) ? button_height(player) + ITEM_GAP + 1 : stack_height(player);
}

static void run_item(PlayerInput *player, Box box, BarItem item) {
    App *app = player->app;
    bool enabled = item == BAR_UPGRADE ? player_input_can_upgrade(player)
                                       : item == BAR_ALL || player_input_has_selection(player);
    bool on = item == BAR_MORE ? order_bar_shows_more(player)
                               : is_on(item, player_input_send_options(player));
    footprints_add(app->canvas->footprints, box, FOOTPRINT_CONTROL);
    Spot spot = enabled ? widget_spot(app->widgets, box, items[item].label) : (Spot){0};
    widget_ground(app->widgets, box,
                  !enabled ? BUTTON_DISABLED
                  : on     ? BUTTON_SELECTED
                           : BUTTON_PLAIN,
                  spot.lit);
    draw_words(player, box, item, enabled);
    if (spot.clicked) {
        act(player, item);
    }
    if (item == BAR_HALF && player->latched.percent) {
        run_shares(player, box);
    }
}

static void run_bar(PlayerInput *player, bool has_bar, bool hints) {
    App *app = player->app;
    bool any = has_bar && player_input_has_selection(player);
    if (!any && player_input_device(player) != DEVICE_TOUCH) {
        if (hints) {
            draw_hint(player);
        }
        return;
    }
    float height = button_height(player);
    if (!player->camera_control->fitted) {
        hud_shade(app->canvas, app->height, 80, 0.85f);
    }
    bool touch = player_input_device(player) == DEVICE_TOUCH;
    float count = touch ? BAR_MORE + 1 : BAR_COUNT - 1;
    float pitch = float_min(WIDEST_ITEM + ITEM_GAP, (app->width - ITEM_GAP) / count);
    Box box = {(app->width - count * pitch + ITEM_GAP) / 2, app->height - height - 7,
               pitch - ITEM_GAP, height};
    for (BarItem item = 0; item < (touch ? BAR_GUARD : BAR_COUNT); item++) {
        if (touch || item != BAR_MORE) {
            run_item(player, box, item);
            box.x += pitch;
        }
    }
    box.y = app->height - stack_height(player);
    if (app_is_low(app)) {
        pitch = 73;
        box = (Box){app->width, box.y, pitch - ITEM_GAP, box.h};
    }
    for (BarItem item = BAR_RALLY; item >= BAR_GUARD && order_bar_shows_more(player); item--) {
        box.x -= pitch;
        run_item(player, box, item);
    }
}

void order_bar_run(PlayerInput *player, bool hints) {
    App *app = player->app;
    /* In company there is room for one bar, and only the mouse can press it. */
    bool has_bar = player->hand.kind == HAND_ALL || player->hand.kind == HAND_MOUSE;
    if (has_bar && player_input_device(player) != DEVICE_TOUCH) {
        group_buttons_run(player);
    }
    /* The tags of plans lie under the bar, but a thumb's keep clear of it, and so come after. */
    float top = app->height - order_bar_height(player);
    if (!app->thumb) {
        plan_tags_run(player, top);
    }
    run_bar(player, has_bar, hints);
    if (app->thumb) {
        plan_tags_run(player, top);
    }
}
