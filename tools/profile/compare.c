#include "compare.h"

#include <stdlib.h>

#include "base/json.h"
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

static int compare(char **paths, const CompareRequest *request) {
    Comparison comparison = {.threshold = request->threshold, .verdict = VERDICT_UNKNOWN};
    Error error;
    if (saved_read(&comparison.sides[OLD], paths[OLD], &error) &&
        saved_read(&comparison.sides[NEW], paths[NEW], &error)) {
        comparison_judge(&comparison);
        (request->json       ? comparison_print_json
         : request->markdown ? comparison_print_markdown
                             : comparison_print_text)(&comparison);
    } else {
        error_print(&error);
        if (request->json) {
            json_print(json_pack("{ss so}", "verdict", "unknown", "error", json_label(error.text)),
                       1, stdout);
        }
    }
    comparison_free(&comparison);
    return comparison.verdict == VERDICT_PASS ? STATUS_DONE : STATUS_FAILED;
}

static int run(const CommandLine *line, void *filled) {
    const CompareRequest *request = filled;
    if (request->markdown && request->json) {
        return usage_error(line, "choose either --markdown or --json");
    }
    return compare(line->operands, request);
}

const Command compare_command = {
    .name = "compare",
    .synopsis = "OLD NEW [OPTIONS]",
    .about = "Compares two results that --save wrote. The verdict is pass, and the exit status 0, "
             "only if every old case is there, is the same work, and is shown not to be slower by "
             "more than the threshold. Otherwise it is slower or unknown.",
    .least_operands = SIDES,
    .most_operands = SIDES,
    .operands_wanted = "two saved results, the old and the new",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(CompareRequest),
    .run = run,
};
