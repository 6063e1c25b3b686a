#include "cli/usage.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "map/map.h"

int usage_error(const char *command, const char *format, ...) {
    /* A name that starts with a hyphen is the rest of another program's own. */
    const char *space = command[0] && command[0] != '-' ? " " : "";
    fprintf(stderr, "starbeat%s%s: ", space, command);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nTry `starbeat%s%s --help`.\n", space, command);
    return STATUS_USAGE;
}

int usage_next_option(const char *command, int argc, char **argv, const char *letters,
                      const struct option *options) {
    char quiet[64];
    snprintf(quiet, sizeof quiet, ":%s", letters);
    int option = getopt_long(argc, argv, quiet, options, NULL);
    if (option == ':') {
        usage_error(command, "%s needs a value", argv[optind - 1]);
        return '?';
    }
    if (option == '?' && strncmp(argv[optind - 1], "--", 2) == 0) {
        usage_error(command, "there is no option %s", argv[optind - 1]);
    } else if (option == '?') {
        usage_error(command, "there is no option -%c", optopt);
    }
    return option;
}

bool usage_overwrites(const char *command, const char *option, const char *output,
                      const char *input) {
    bool same = output && input && file_is_same(output, input);
    if (same) {
        usage_error(command, "%s would replace %s, which the command reads; choose another name",
                    option, input);
    }
    return same;
}

bool usage_overwrites_map(const char *command, const char *option, const char *output,
                          const char *map) {
    Error error;
    char *path = output ? map_find(map, &error) : NULL;
    bool same = usage_overwrites(command, option, output, path);
    free(path);
    return same;
}

bool usage_number(const char *command, const char *option, const char *text, int64_t low,
                  int64_t high, int64_t *number) {
    if (!text_number(text, low, high, number)) {
        usage_error(command, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                    option, low, high, text);
        return false;
    }
    return true;
}
