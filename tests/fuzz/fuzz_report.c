/* A tournament's report, as --merge reads it. What is accepted must print, and read again. */
#include "analysis/tournament_json.h"
#include "analysis/tournament_summary.h"
#include "base/text.h"
#include "fuzz.h"

static void use(const Bouts *bouts) {
    TextStream stream;
    Summary summary = summary_of(bouts);
    summary_print(&summary, text_stream_begin(&stream));
    free(text_stream_end(&stream));
    summary_free(&summary);

    tournament_json_write(bouts, text_stream_begin(&stream));
    char *text = text_stream_end(&stream);
    Error error;
    Bouts again = {0};
    assert(tournament_json_read("fuzz", text, strlen(text), &again, &error));
    assert(again.count == bouts->count);
    bouts_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    Bouts bouts = {0};
    if (tournament_json_read("fuzz", (const char *)data, size, &bouts, &error)) {
        use(&bouts);
    }
    bouts_free(&bouts);
    return 0;
}
