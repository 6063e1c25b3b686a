#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/usage.h"
#include "map/import.h"
#include "platform/file.h"
#include "platform/paths.h"

static const char command[] = "map import";
static const char help[] =
    "Usage: starbeat map import FILE [-o FILE]\n"
    "Converts a Planet Wars map. It keeps every planet and both homes, turns growth into\n"
    "max_level, scales the map to Starbeat's spacing, and finds its symmetry.\n\n"
    "  -o, --output FILE  Where to write it, replacing any file there (default: standard output)\n";

static bool write_design(const Design *design, const char *output) {
    char *text = design_write(design);
    Error error;
    bool written = !output || file_write(output, text, strlen(text), &error);
    if (!output) {
        fputs(text, stdout);
    } else if (written) {
        printf("%s: %s, symmetry %s\n", output, design->name, symmetry_name(design->symmetry));
    } else {
        error_print(&error);
    }
    free(text);
    return written;
}

static bool import(const char *input, const char *output) {
    Error error;
    size_t size;
    char *text = file_read(input, MAP_SIZE_LIMIT, &size, &error);
    if (!text) {
        error_print(&error);
        return false;
    }
    Problems problems = {0};
    char *name = path_stem(input);
    Design design = import_planet_wars(text, size, name, &problems);
    problems_print(&problems, input);
    bool done = !problems.errors && write_design(&design, output);
    design_free(&design);
    problems_free(&problems);
    free(name);
    free(text);
    return done;
}

int command_map_import(int argc, char **argv) {
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'}, {"help", no_argument, NULL, 'h'}, {0}};
    const char *output = NULL;
    for (int option; (option = usage_next_option(command, argc, argv, "ho:", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (option != 'o') {
            return STATUS_USAGE;
        }
        output = optarg;
    }
    if (argc - optind != 1) {
        return usage_error(command, "name one Planet Wars file");
    }
    if (usage_overwrites(command, "-o", output, argv[optind])) {
        return STATUS_USAGE;
    }
    return import(argv[optind], output) ? STATUS_DONE : STATUS_FAILED;
}
