#include "compare.h"

#include <stdlib.h>

#include "comparison.h"

typedef struct CompareRequest {
    double threshold;
    bool markdown, json;
} CompareRequest;

static bool take_percent(void *field, OptionValue value, Error *error) {
    char *end = NULL;
    double *percent = field;
    *percent = strtod(value.text, &end);
    return (end > value.text && *end == '\0' && *percent >= 0 && *percent <= 1e9) ||
           error_set(error, NULL, 0, "--threshold takes a number from 0 up, not \"%s\"",
                     value.text);
}

static const CompareRequest defaults = {.threshold = 10};

static const Option options[] = {
    {"threshold", "PERCENT", "The slowdown that is allowed, from 0 up", OPTION_TEXT,
     OPTION_FIELD(CompareRequest, threshold), .take = take_percent, .otherwise = "10"},
    {"markdown", NULL, "Print Markdown, for a pull request", OPTION_FLAG,
     OPTION_FIELD(CompareRequest, markdown)},
    {"json", NULL, "Print JSON", OPTION_FLAG, OPTION_FIELD(CompareRequest, json)},
    {0},
};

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

static int run(const CommandLine *line, void *filled) {
    const CompareRequest *request = filled;
    if (request->markdown && request->json) {
        return usage_error(line, "choose either --markdown or --json");
    }
    return compare(line->operands, request->threshold,
                   request->json       ? comparison_print_json
                   : request->markdown ? comparison_print_markdown
                                       : comparison_print_text);
}

const Command compare_command = {
    .name = "compare",
    .synopsis = "OLD NEW [OPTIONS]",
    .about = "Compares two results that --save wrote, best with --repeats 5 or more. Exits with 1 "
             "if any tick or frame is significantly slower, by more than the threshold.",
    .least_operands = SIDES,
    .most_operands = SIDES,
    .operands_wanted = "two saved results, the old and the new",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(CompareRequest),
    .run = run,
};
