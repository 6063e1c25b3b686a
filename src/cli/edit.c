#include <stdio.h>

#include "cli/commands.h"
#include "cli/usage.h"
#include "editor/editor.h"

static const char command[] = "edit";
static const char help[] =
    "Usage: starbeat edit [MAP]\n"
    "Opens the map editor, on a new map or on MAP: a path, or the name of a shipped or saved map.\n"
    "In the editor, F1 lists the controls.\n";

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
    bool readable = optind == argc || document_open(&document, argv[optind], &error);
    App *app = readable ? app_create(&error) : NULL;
    if (!app) {
        error_print(&error);
        document_close(&document);
        return STATUS_FAILED;
    }
    app_push(app, document.draft ? editor_screen_create(app, document) : editor_screen_new(app));
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}
