#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/usage.h"
#include "share/card.h"

static const char command[] = "map share";
static const char help[] =
    "Usage: starbeat map share MAP|PACK [--png FILE]\n"
    "Prints the map as a one-line code that is safe in a URL. A code or a card works wherever a\n"
    "map does, and can be pasted into the game or dropped on it.\n\n"
    "  --png FILE   Also write a card: a picture that carries the map inside it\n";

int command_map_share(int argc, char **argv) {
    static const struct option options[] = {
        {"png", required_argument, NULL, 'p'}, {"help", no_argument, NULL, 'h'}, {0}};
    const char *png = NULL;
    for (int option; (option = usage_next_option(command, argc, argv, "h", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (option != 'p') {
            return STATUS_USAGE;
        }
        png = optarg;
    }
    if (argc - optind != 1) {
        return usage_error(command, "name one map or pack");
    }
    if (usage_overwrites_map(command, "--png", png, argv[optind])) {
        return STATUS_USAGE;
    }
    Error error;
    SharedFile *shared = shared_file_load(argv[optind], &error);
    bool done =
        shared &&
        (shared->kind != SHARED_REPLAY ||
         error_set(&error, argv[optind], 0, "a replay has no code; send the file itself")) &&
        (!png || card_write(shared, png, &error));
    if (done) {
        char *code = card_code(shared);
        puts(code);
        free(code);
    } else {
        error_print(&error);
    }
    shared_file_destroy(shared);
    return done ? STATUS_DONE : STATUS_FAILED;
}
