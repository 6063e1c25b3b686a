/* `starbeat edit`: straight into the map editor. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "editor/editor.h"
#include "map/map.h"
#include "menus/receive.h"

static bool is_new_file(const char *name) {
    Error error;
    char *path = map_find(name, &error);
    bool missing = !path || !file_exists(path);
    free(path);
    const char *suffix = strrchr(name, '.');
    return missing && suffix && strcasecmp(suffix, ".ini") == 0;
}

static int run(const CommandLine *line, void *request) {
    (void)request;
    Error error;
    Document document = {0};
    const char *name = line->operand_count ? line->operands[0] : NULL;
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

const Command edit_command = {
    .name = "edit",
    .summary = "Open the map editor",
    .synopsis = "[MAP]",
    .about = "Opens the map editor, on a new map or on MAP: a path, or the name of a shipped or "
             "saved map. A NAME.ini that does not exist is started blank. In the editor, I lists "
             "the controls.",
    .most_operands = 1,
    .operands_wanted = "at most one map",
    .run = run,
};
