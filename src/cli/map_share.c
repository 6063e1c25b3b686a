/* `starbeat map share`: a map or a pack as a code and a card. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "share/card.h"

static const Option options[] = {
    {"png", "FILE", "Also write a card: a picture that carries the map inside it", OPTION_OUTPUT,
     .size = sizeof(const char *), .content = CONTENT_CARD},
    {0},
};

static int run(const CommandLine *line, void *filled) {
    const char *png = *(const char **)filled, *name = line->operands[0];
    if (outputs_replace_map(line, name)) {
        return STATUS_USAGE;
    }
    int status = outputs_check(line);
    if (status != STATUS_DONE) {
        return status;
    }
    Error error;
    SharedFile *shared = shared_file_load(name, &error);
    if (shared && *shared->warning.text) {
        error_print(&shared->warning);
    }
    bool done = shared &&
                (shared->kind == SHARED_MAP || shared->kind == SHARED_PACK ||
                 error_set(&error, name, 0, "a %s has no code; send it as it is",
                           shared_file_noun(shared, false))) &&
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

const Command map_share_command = {
    .name = "map share",
    .summary = "Give a map as a code, and as a picture card",
    .synopsis = "MAP|PACK [OPTIONS]",
    .about = "Prints the map as a one-line code that is safe in a URL. A code or a card works "
             "wherever a map does, and can be pasted into the game or dropped on it.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one map or pack",
    .options = options,
    .request_size = sizeof(const char *),
    .run = run,
};
