#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/usage.h"
#include "share/shared_file.h"

static const char command[] = "map install";
static const char help[] =
    "Usage: starbeat map install MAP|PACK|REPLAY [--replace | --keep-both]\n"
    "Checks a map, a pack or a replay, and adds it to your own in a file named after its name.\n"
    "MAP and PACK may be a file, a code or a card. If another has that name, nothing is written\n"
    "unless an option says so:\n\n"
    "  --replace     Write over it\n"
    "  --keep-both   Add a number to the new file's name\n";

static bool install(const char *what, Clash clash) {
    Error error;
    char *path = NULL;
    SharedFile *shared = shared_file_load(what, &error);
    Installed result = shared ? shared_file_install(shared, clash, &path, &error) : INSTALL_FAILED;
    if (result == INSTALL_FAILED) {
        error_print(&error);
    } else if (result == INSTALL_CLASHED) {
        fprintf(stderr, "%s; add --keep-both or --replace\n", error.text);
    } else {
        printf("%s: %s the %s %s\n", path, result == INSTALL_HAD ? "you already have" : "added",
               shared_file_noun(shared), shared->name);
    }
    shared_file_destroy(shared);
    free(path);
    return result >= INSTALL_HAD;
}

int command_map_install(int argc, char **argv) {
    static const struct option options[] = {{"replace", no_argument, NULL, CLASH_REPLACE},
                                            {"keep-both", no_argument, NULL, CLASH_KEEP_BOTH},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    Clash clash = CLASH_REFUSE;
    for (int option; (option = usage_next_option(command, argc, argv, "h", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (option == '?') {
            return STATUS_USAGE;
        }
        if (clash != CLASH_REFUSE && clash != (Clash)option) {
            return usage_error(command, "give --replace or --keep-both, not both");
        }
        clash = (Clash)option;
    }
    if (argc - optind != 1) {
        return usage_error(command, "name one map, pack or replay");
    }
    return install(argv[optind], clash) ? STATUS_DONE : STATUS_FAILED;
}
