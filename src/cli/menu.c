/* `starbeat` alone, or with a file or a code to bring in: the title screen, and all that leads from
 * it. */
#include "cli/commands.h"

#include "menus/arrival.h"
#include "menus/title_screen.h"

int command_menu(int argc, char **argv) {
    Error error;
    Parcel *parcel = argc > 1 ? parcel_load(argv[1], &error) : NULL;
    App *app = parcel || argc <= 1 ? app_create(&error) : NULL;
    if (!app) {
        error_print(&error);
        parcel_destroy(parcel);
        return STATUS_FAILED;
    }
    app_push(app, title_screen_create(app));
    if (parcel) {
        arrival_show(app, parcel);
    }
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}
