/* `starbeat` alone: the title screen, and all that leads from it. */
#include "cli/commands.h"

#include "menus/title_screen.h"

int command_menu(int argc, char **argv) {
    (void)argc;
    (void)argv;
    Error error;
    App *app = app_create(&error);
    if (!app) {
        error_print(&error);
        return STATUS_FAILED;
    }

    app_push(app, title_screen_create(app));
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}
