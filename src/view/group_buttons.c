#include "view/group_buttons.h"

#include "command/control_groups.h"
#include "ui/format.h"

static bool run_button(App *app, Box *box, const char *name, const char *label) {
    Spot spot = widget_spot(app->widgets, *box, name);
    widget_ground(app->widgets, *box, BUTTON_PLAIN, spot.lit);
    canvas_text(app->canvas, box_centre(*box),
                (TextStyle){13, COLOUR_TEXT, ALIGN_CENTRE, false, 0, box->w - 6}, label);
    box->y -= box->h + 6;
    return spot.clicked;
}

void group_buttons_run(PlayerInput *player) {
    App *app = player->app;
    Box box = {8, app->height - 88, 82, 32};
    for (int group = 0; group < CONTROL_GROUPS; group++) {
        int size = control_group_size(player, group);
        if (size > 0 &&
            run_button(app, &box, format_text("Group %d", group + 1).text,
                       format_text("%s · %d star%s", control_group_key(player, group).text, size,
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
