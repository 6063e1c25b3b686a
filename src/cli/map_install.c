/* `starbeat map install`: a shared file among the player's own. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "share/shared_file.h"

typedef struct InstallRequest {
    bool replace, keep_both;
} InstallRequest;

static const Option options[] = {
    {"replace", NULL, "Write over it", OPTION_FLAG, OPTION_FIELD(InstallRequest, replace)},
    {"keep-both", NULL, "Add a number to the new file's name", OPTION_FLAG,
     OPTION_FIELD(InstallRequest, keep_both)},
    {0},
};

static bool install(const char *what, Clash clash) {
    Error error;
    char *path = NULL;
    SharedFile *shared = shared_file_load(what, &error);
    if (shared && *shared->warning.text) {
        error_print(&shared->warning);
    }
    Installed result = shared ? shared_file_install(shared, clash, &path, &error) : INSTALL_FAILED;
    if (result == INSTALL_FAILED) {
        error_print(&error);
    } else if (result == INSTALL_CLASHED) {
        fprintf(stderr, "%s; add --keep-both or --replace\n", error.text);
    } else {
        printf("%s: %s the %s %s\n", path, result == INSTALL_HAD ? "you already have" : "added",
               shared_file_noun(shared, false), shared->name);
    }
    shared_file_destroy(shared);
    free(path);
    return result >= INSTALL_HAD;
}

static int run(const CommandLine *line, void *filled) {
    const InstallRequest *request = filled;
    if (request->replace && request->keep_both) {
        return usage_error(line, "give --replace or --keep-both, not both");
    }
    Clash clash = request->replace     ? CLASH_REPLACE
                  : request->keep_both ? CLASH_KEEP_BOTH
                                       : CLASH_REFUSE;
    return install(line->operands[0], clash) ? STATUS_DONE : STATUS_FAILED;
}

const Command map_install_command = {
    .name = "map install",
    .summary = "Add a map, a pack, a replay, a save or a personality to your own",
    .synopsis = "MAP|PACK|FILE [--replace | --keep-both]",
    .about = "Checks a map, a pack, a replay, a save or a personality, and adds it to your own in "
             "a file named after its "
             "name. MAP and PACK may be a file, a code or a card. If another has that name, "
             "nothing is written unless an option says so.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one map, pack or other file of the game's",
    .options = options,
    .request_size = sizeof(InstallRequest),
    .run = run,
};
