/* `starbeat` alone, or with a file or a code to bring in: the title screen, and all that leads from
 * it. */
#include "cli/commands.h"

#include "menus/receive.h"
#include "menus/title_screen.h"

int menu_run(const char *file) {
    Error error;
    SharedFile *shared = file ? shared_file_load(file, &error) : NULL;
    App *app = shared || !file ? app_create(RENDERER_AUTO, &error) : NULL;
    if (!app) {
        error_print(&error);
        shared_file_destroy(shared);
        return STATUS_FAILED;
    }
    app_push(app, title_screen_create(app));
    if (shared) {
        receive_file(app, shared);
    }
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}
