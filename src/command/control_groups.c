#include "command/control_groups.h"

#include <string.h>

#include "ui/format.h"

static int size_of(const PlayerInput *player, int group) {
    const Sim *sim = match_sim(player->match);
    int size = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        size += player->kept[group][i] && selection_allows(&player->selection, &sim->stars[i]);
    }
    return size;
}

static KeyLabel name_of(const PlayerInput *player, int group) {
    return bindings_label(&player->app->settings.bindings, (Action)(ACTION_GROUP_1 + group));
}

void control_group_keep(PlayerInput *player, int group) {
    if (group == NEXT_GROUP) {
        for (group = 0; group < CONTROL_GROUPS - 1 && size_of(player, group) > 0;) {
            group++;
        }
    }
    memcpy(player->kept[group], player->selection.stars, sizeof player->kept[group]);
    audio_cue(player->app->audio, CUE_CONFIRM, 0);
}

void control_group_select(PlayerInput *player, int group, bool add) {
    for (int step = CONTROL_GROUPS; group == NEXT_GROUP && step > 0; step--) {
        player->last_group = (player->last_group + 1) % CONTROL_GROUPS;
        group = size_of(player, player->last_group) > 0 ? player->last_group : group;
    }
    if (group == NEXT_GROUP || size_of(player, group) == 0) {
        app_toast(player->app, "That group is empty. Select stars, and keep them with %s",
                  player_input_device(player) == DEVICE_PAD
                      ? "LB + Y"
                      : format_text("Ctrl + %s", name_of(player, max_i32(group, 0)).text).text);
        return;
    }
    if (!add) {
        selection_clear(&player->selection);
    }
    for (int32_t i = 0; i < MAX_STARS; i++) {
        player->selection.stars[i] |= player->kept[group][i];
    }
    selection_prune(&player->selection, match_sim(player->match));
    player->last_group = group;
    player_input_announce(player, false);
}

static bool run_button(App *app, Box *box, const char *name, const char *label) {
    Spot spot = widget_spot(app->widgets, *box, name);
    widget_ground(app->widgets, *box, BUTTON_PLAIN, spot.lit);
    canvas_text(app->canvas, box_centre(*box),
                (TextStyle){13, COLOUR_TEXT, ALIGN_CENTRE, false, 0, box->w - 6}, label);
    box->y -= box->h + 6;
    return spot.clicked;
}

void control_groups_run(PlayerInput *player) {
    App *app = player->app;
    Box box = {8, app->height - 88, 82, 32};
    for (int group = 0; group < CONTROL_GROUPS; group++) {
        int size = size_of(player, group);
        if (size > 0 && run_button(app, &box, format_text("Group %d", group + 1).text,
                                   format_text("%s · %d star%s", name_of(player, group).text, size,
                                               size == 1 ? "" : "s")
                                       .text)) {
            control_group_select(player, group, player_input_key(player, ACTION_ADD));
        }
    }
    if (player_input_device(player) == DEVICE_TOUCH && player_input_has_selection(player) &&
        run_button(app, &box, "Keep group", "Keep group")) {
        control_group_keep(player, NEXT_GROUP);
    }
}
