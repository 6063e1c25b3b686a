#include "compare.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/usage.h"
#include "comparison.h"

#define COMMAND "-profile compare"

static const char help[] = "Usage: starbeat-profile compare OLD NEW [OPTIONS]\n\n"
                           "Compares two results that --save wrote, best with --repeats 5 or more. "
                           "Exits with 1 if any tick\n"
                           "or frame is significantly slower, by more than the threshold.\n\n"
                           "  --threshold PERCENT  The slowdown that is allowed (default: 10)\n"
                           "  --markdown           Print Markdown, for a pull request\n"
                           "  --json               Print JSON\n";

typedef void Printer(const Comparison *comparison);

static int compare(char **paths, double threshold, Printer *print) {
    Comparison comparison = {.threshold = threshold};
    Error error;
    bool sound = comparison_read(&comparison, OLD, paths[OLD], &error) &&
                 comparison_read(&comparison, NEW, paths[NEW], &error);
    if (sound) {
        comparison_judge(&comparison);
        sound = comparison.found[FINDING_ALONE] < comparison.count ||
                error_set(&error, paths[NEW], 0,
                          "it shares no case with %s; time both with the same options", paths[OLD]);
    }
    if (sound) {
        print(&comparison);
    } else {
        error_print(&error);
    }
    bool passed = sound && comparison.found[FINDING_SLOWER] == 0;
    comparison_free(&comparison);
    return passed ? STATUS_DONE : STATUS_FAILED;
}

static bool read_percent(const char *text, double *percent) {
    char *end = NULL;
    *percent = strtod(text, &end);
    return end > text && *end == '\0' && *percent >= 0 && *percent <= 1e9;
}

int command_compare(int argc, char **argv) {
    static const struct option known[] = {{"threshold", 1, NULL, 't'},
                                          {"markdown", 0, NULL, 'm'},
                                          {"json", 0, NULL, 'j'},
                                          {"help", 0, NULL, 'h'},
                                          {0}};
    double threshold = 10;
    bool markdown = false;
    bool json = false;
    for (int option; (option = usage_next_option(COMMAND, argc, argv, "h", known)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (option == '?') {
            return STATUS_USAGE;
        }
        if (option == 't' && !read_percent(optarg, &threshold)) {
            return usage_error(COMMAND, "--threshold takes a number from 0 up, not \"%s\"", optarg);
        }
        markdown |= option == 'm';
        json |= option == 'j';
    }
    if (argc - optind != SIDES) {
        return usage_error(COMMAND, "name two saved results, the old and the new");
    }
    if (markdown && json) {
        return usage_error(COMMAND, "choose either --markdown or --json");
    }
    return compare(argv + optind, threshold,
                   json       ? comparison_print_json
                   : markdown ? comparison_print_markdown
                              : comparison_print_text);
}
