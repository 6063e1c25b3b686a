/* Finds the command that the first words name, and runs it. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "map/code.h"
#include "platform/file_info.h"
#include "platform/process.h"

typedef struct Command {
    const char *family; /* the first of two words, or "" */
    const char *name;
    const char *summary;
    int (*run)(int argc, char **argv);
} Command;

static const Command commands[] = {
    {"", "play", "Start a match at once", command_play},
    {"", "sim", "Play a match with no window or sound", command_sim},
    {"", "replay", "Watch or verify a replay, or render its sound", command_replay},
    {"", "tournament", "Play many matches and rate the players", command_tournament},
    {"", "host", "Open a room, to play with others", command_host},
    {"", "join", "Enter a room by its link", command_join},
    {"", "serve", "Keep rooms for others, and serve the browser build", command_serve},
    {"", "edit", "Open the map editor", command_edit},
    {"map", "check", "Validate maps", command_map_check},
    {"map", "analyze", "Measure a map's fairness and stalemates", command_map_analyze},
    {"map", "generate", "Make a symmetric map", command_map_generate},
    {"map", "import", "Convert a Planet Wars map", command_map_import},
    {"map", "share", "Give a map as a code, and as a picture card", command_map_share},
    {"map", "install", "Add a map, a pack or a replay to your own", command_map_install},
    {"music", "check", "Measure a track's tempo and first beat", command_music_check},
};

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

/* Lists one family of commands, or with "" all of them. */
static int print_help(const char *family) {
    puts("Usage: starbeat [COMMAND] [OPTIONS]\n       starbeat FILE\n\n"
         "With no command, Starbeat opens its menu. FILE is a map, a code, a card, a pack or a\n"
         "replay, which it first adds to your own.\n");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Command *command = &commands[i];
        if (!family[0] || strcmp(family, command->family) == 0) {
            int width =
                printf("  %s%s%s", command->family, command->family[0] ? " " : "", command->name);
            printf("%*s%s\n", 17 - width, "", command->summary);
        }
    }
    puts("\nEvery command has --help. `starbeat --version` prints the version.");
    return STATUS_DONE;
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) {
        return command_menu(argc, argv);
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("Starbeat " STARBEAT_VERSION);
        return STATUS_DONE;
    }
    const char *family =
        strcmp(argv[1], "map") == 0 || strcmp(argv[1], "music") == 0 ? argv[1] : "";
    int first = family[0] ? 2 : 1;
    if (first == argc) {
        return usage_error(family, "a command must follow");
    }
    if (is_help(argv[first])) {
        return print_help(family);
    }
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(family, commands[i].family) == 0 && strcmp(argv[first], commands[i].name) == 0) {
            return commands[i].run(argc - first, argv + first);
        }
    }
    if (argc == 2 &&
        (file_info(argv[1]).kind == FILE_ORDINARY || code_is(argv[1], strlen(argv[1])))) {
        return command_menu(argc, argv);
    }
    return usage_error(family, "there is no command, file or option \"%s\"", argv[first]);
}

int main(int argc, char **argv) {
    process_prepare();
    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0) {
        fprintf(stderr, "starbeat: cannot write the result: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
