/* A tournament's report, as --merge reads it. What is accepted must print, and read again. */
#include "analysis/tournament_json.h"
#include "analysis/tournament_summary.h"
#include "base/text.h"
#include "fuzz.h"

static void use(const MatchResults *results) {
    TextStream stream;
    Summary summary = summary_of(results);
    summary_print(&summary, text_stream_begin(&stream));
    free(text_stream_end(&stream));
    summary_free(&summary);

    tournament_json_write(results, text_stream_begin(&stream));
    char *text = text_stream_end(&stream);
    Error error;
    MatchResults again = {0};
    assert(tournament_json_read("fuzz", text, strlen(text), &again, &error));
    assert(again.count == results->count);
    match_results_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    MatchResults results = {0};
    if (tournament_json_read("fuzz", (const char *)data, size, &results, &error)) {
        use(&results);
    }
    match_results_free(&results);
    return 0;
}
