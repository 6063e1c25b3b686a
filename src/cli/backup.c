/* `starbeat backup`: all of the player's own in one file, and back. */
#include "share/backup.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "platform/file.h"

static const Option options[] = {
    {"restore", NULL, "Add what FILE holds to your own", OPTION_FLAG, .size = sizeof(bool)},
    {0},
};

static bool restore(const char *path, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, BACKUP_SIZE_LIMIT, &size, error);
    Reader backup = reader_of(bytes, size);
    int added = bytes && backup_check(backup, path, error) ? backup_restore(backup, error) : -1;
    if (added >= 0) {
        printf("%s: its wins and settings are merged, and %d of its files were new\n", path, added);
    }
    free(bytes);
    return added >= 0;
}

static int run(const CommandLine *line, void *restores) {
    Error error;
    if (!(*(bool *)restores ? restore : backup_write)(line->operands[0], &error)) {
        error_print(&error);
        return STATUS_FAILED;
    }
    return STATUS_DONE;
}

const Command backup_command = {
    .name = "backup",
    .summary = "Write all that you have made to one file, or restore it",
    .synopsis = "FILE [--restore]",
    .about =
        "Writes your progress, settings, maps, packs, personalities, saves and kept replays to "
        "one file, which a browser can open too. Restoring it replaces no file and loses no win.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one file, such as mine" BACKUP_SUFFIX,
    .options = options,
    .request_size = sizeof(bool),
    .run = run,
};
