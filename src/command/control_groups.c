#include "command/control_groups.h"

#include <string.h>

#include "ui/format.h"

int control_group_size(const PlayerInput *player, int group) {
    const Sim *sim = match_sim(player->match);
    int size = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        size += player->kept[group][i] && selection_allows(&player->selection, &sim->stars[i]);
    }
    return size;
}

KeyLabel control_group_key(const PlayerInput *player, int group) {
    return bindings_label(&player->app->settings.bindings, (Action)(ACTION_GROUP_1 + group));
}

void control_group_keep(PlayerInput *player, int group) {
    if (group == NEXT_GROUP) {
        for (group = 0; group < CONTROL_GROUPS - 1 && control_group_size(player, group) > 0;) {
            group++;
        }
    }
    memcpy(player->kept[group], player->selection.stars, sizeof player->kept[group]);
    audio_cue(player->app->audio, CUE_CONFIRM, 0);
}

void control_group_select(PlayerInput *player, int group, bool add) {
    for (int step = CONTROL_GROUPS; group == NEXT_GROUP && step > 0; step--) {
        player->last_group = (player->last_group + 1) % CONTROL_GROUPS;
        group = control_group_size(player, player->last_group) > 0 ? player->last_group : group;
    }
    if (group == NEXT_GROUP || control_group_size(player, group) == 0) {
        app_toast(
            player->app, "That group is empty. Select stars, and keep them with %s",
            player_input_device(player) == DEVICE_PAD
                ? "LB + Y"
                : format_text("%s + %s",
                              bindings_label(&player->app->settings.bindings, ACTION_HALF).text,
                              control_group_key(player, max_i32(group, 0)).text)
                      .text);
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
