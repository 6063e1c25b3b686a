/* `starbeat map import`: a Planet Wars map as one of ours. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/map_output.h"
#include "cli/outputs.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "share/import.h"

static const Option options[] = {
    {"output", "FILE", MAP_OUTPUT_HELP, OPTION_OUTPUT, .letter = 'o', .content = CONTENT_MAP,
     .otherwise = "standard output"},
    {0},
};

static bool write_design(const Design *design, const char *output) {
    char *text = map_output_stamped(design);
    Error error;
    bool written = !output || map_output_write(output, text, &error);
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

static int run(const CommandLine *line, void *output) {
    if (outputs_replace(line, line->operands[0])) {
        return STATUS_USAGE;
    }
    int status = outputs_check(line);
    if (status != STATUS_DONE) {
        return status;
    }
    return import(line->operands[0], *(const char **)output) ? STATUS_DONE : STATUS_FAILED;
}

const Command map_import_command = {
    .name = "map import",
    .summary = "Convert a Planet Wars map",
    .synopsis = "FILE [OPTIONS]",
    .about = "Converts a Planet Wars map. It keeps every planet and both homes, turns growth into "
             "max_level, scales the map to Starbeat's spacing, and finds its symmetry.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one Planet Wars file",
    .options = options,
    .request_size = sizeof(const char *),
    .run = run,
};
