#include "view/group_buttons.h"

#include "command/control_groups.h"
#include "ui/format.h"
#include "ui/page.h"

/* It steps aside for a star, but never on to the HUD or the bar. */
static bool run_button(App *app, Box *wanted, const char *name, const char *label) {
    Box within = {4, 140, app->width - 8, app->height - 196};
    Box box = footprints_find_berth(app->canvas->footprints, within, *wanted, false).box;
    Spot spot = widget_spot(app->widgets, box, name);
    widget_ground(app->widgets, box, BUTTON_PLAIN, spot.lit);
    page_text(app->canvas, box_inset(box, 3), 13, COLOUR_TEXT, ALIGN_CENTRE, label);
    wanted->y -= wanted->h + 6;
    return spot.clicked;
}

void group_buttons_run(PlayerInput *player) {
    App *app = player->app;
    Box box = {8, app->height - 88, 82, app_target(app, 32)};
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
}
