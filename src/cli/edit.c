#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/usage.h"
#include "editor/editor.h"
#include "map/map.h"
#include "menus/receive.h"

static const char command[] = "edit";
static const char help[] =
    "Usage: starbeat edit [MAP]\n"
    "Opens the map editor, on a new map or on MAP: a path, or the name of a shipped or saved map.\n"
    "A NAME.ini that does not exist is started blank. In the editor, F1 lists the controls.\n";

static bool is_new_file(const char *name) {
    Error error;
    char *path = map_find(name, &error);
    bool missing = !path || !file_exists(path);
    free(path);
    const char *suffix = strrchr(name, '.');
    return missing && suffix && strcasecmp(suffix, ".ini") == 0;
}

int command_edit(int argc, char **argv) {
    static const struct option options[] = {{"help", no_argument, NULL, 'h'}, {0}};
    int option = usage_next_option(command, argc, argv, "h", options);
    if (option == 'h') {
        fputs(help, stdout);
        return STATUS_DONE;
    }
    if (option != -1) {
        return STATUS_USAGE;
    }
    if (argc - optind > 1) {
        return usage_error(command, "name at most one map");
    }
    Error error;
    Document document = {0};
    const char *name = optind < argc ? argv[optind] : NULL;
    bool blank = !name || is_new_file(name);
    if (blank) {
        document_start_blank(&document, name);
    }
    bool readable = blank || document_open(&document, name, &error);
    App *app = readable ? app_create(RENDERER_AUTO, &error) : NULL;
    if (!app) {
        error_print(&error);
        document_close(&document);
        return STATUS_FAILED;
    }
    receive_listen(app);
    app_push(app, editor_screen_create(app, document));
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}
