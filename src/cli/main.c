/* Finds the command that the first words name, and runs it. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "platform/file_info.h"
#include "platform/process.h"
#include "share/shared_file.h"

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

/* What follows `family` in a command's name, or NULL if the command is of another family. A family
 * is the first of two words, or "" for every command. */
static const char *name_within(const Command *command, const char *family) {
    size_t length = strlen(family);
    if (length == 0) {
        return command->name;
    }
    bool within = strncmp(command->name, family, length) == 0 && command->name[length] == ' ';
    return within ? command->name + length + 1 : NULL;
}

static bool is_family(const char *word) {
    for (const Command *const *command = starbeat_commands; *command; command++) {
        if (word[0] && name_within(*command, word)) {
            return true;
        }
    }
    return false;
}

static int print_help(const char *family) {
    puts("Usage: starbeat [COMMAND] [OPTIONS]\n       starbeat FILE\n\n"
         "With no command, Starbeat opens its menu. FILE is a map, a code, a card, a pack,\n"
         "a replay, a save or a personality, which it adds to your own, or a room's link.\n");
    for (const Command *const *command = starbeat_commands; *command; command++) {
        if (name_within(*command, family)) {
            printf("  %-15s%s\n", (*command)->name, (*command)->summary);
        }
    }
    puts("\nEvery command has --help. `starbeat --version` prints the version. The exit\n"
         "status is 0 when done, 1 for bad input or a failed check, and 2 for wrong usage.");
    return STATUS_DONE;
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) {
        return menu_run(NULL);
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("Starbeat " STARBEAT_VERSION);
        return STATUS_DONE;
    }
    const char *family = is_family(argv[1]) ? argv[1] : "";
    int first = family[0] ? 2 : 1;
    CommandLine line = {0};
    snprintf(line.name, sizeof line.name, "starbeat%s%s", family[0] ? " " : "", family);
    if (first == argc) {
        return usage_error(&line, "a command must follow");
    }
    if (is_help(argv[first])) {
        return print_help(family);
    }
    for (const Command *const *command = starbeat_commands; *command; command++) {
        const char *name = name_within(*command, family);
        if (name && !strchr(name, ' ') && strcmp(argv[first], name) == 0) {
            return command_line_run("starbeat", *command, argc - first, argv + first);
        }
    }
    if (argc == 2 &&
        (file_info(argv[1]).kind == FILE_ORDINARY || shared_file_is_message(argv[1]))) {
        return menu_run(argv[1]);
    }
    return usage_error(&line, "there is no command, file or option \"%s\"", argv[first]);
}

int main(int argc, char **argv) {
    process_prepare();
    int status = dispatch(argc, argv);
    bool flushed = fflush(stdout) == 0;
    if (!flushed || ferror(stdout)) {
        fprintf(stderr, "starbeat: cannot write the result: %s\n",
                flushed ? "standard output did not take all of it" : strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
