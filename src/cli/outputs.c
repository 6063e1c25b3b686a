#include "cli/outputs.h"

#include <stdlib.h>

#include "map/map.h"
#include "platform/file_writer.h"

static const char *output_at(const CommandLine *line, int option) {
    return line->options[option].kind == OPTION_OUTPUT ? line->given[option] : NULL;
}

bool outputs_replace(const CommandLine *line, const char *input) {
    for (int i = 0; input && i < line->option_count; i++) {
        if (output_at(line, i) && file_is_same(output_at(line, i), input)) {
            usage_error(line, "--%s would replace %s, which the command reads; choose another name",
                        line->options[i].name, input);
            return true;
        }
    }
    return false;
}

bool outputs_replace_map(const CommandLine *line, const char *map) {
    Error error;
    char *path = map_find(map, &error);
    bool replace = outputs_replace(line, path);
    free(path);
    return replace;
}

bool outputs_replace_match(const CommandLine *line, const char *map, const MatchSetup *setup) {
    bool replace = outputs_replace_map(line, map);
    for (int faction = 1; faction <= MAX_FACTIONS && !replace; faction++) {
        replace = outputs_replace(line, setup->players[faction]);
    }
    return replace;
}

int outputs_check(const CommandLine *line) {
    for (int i = 0; i < line->option_count; i++) {
        const char *path = output_at(line, i);
        for (int j = 0; path && j < i; j++) {
            if (output_at(line, j) && file_writer_clash(path, output_at(line, j))) {
                return usage_error(line, "--%s and --%s name the same file", line->options[j].name,
                                   line->options[i].name);
            }
        }
        Error error;
        if (path && !file_writer_check(path, (Content)line->options[i].content, &error)) {
            error_print(&error);
            return STATUS_FAILED;
        }
    }
    return STATUS_DONE;
}
