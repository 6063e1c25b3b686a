/* The results in Google Benchmark's JSON format, with one entry for each figure: its median. */
#include "result.h"

#include <stdio.h>
#include <unistd.h>

#include "platform/clock.h"
#include "report.h"

static json_t *context_json(void) {
    char date[32] = "";
    struct tm now;
    if (clock_local_date(clock_calendar_seconds(), &now)) {
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S%z", &now);
    }
    /* Bencher refuses a report with no list of caches. */
    json_t *context = json_pack("{ss ss si s[]}", "date", date, "executable", "starbeat-profile",
                                "num_cpus", (int)sysconf(_SC_NPROCESSORS_ONLN), "caches");
    json_object_update_new(context, report_origin());
    return context;
}

static void add_entry(json_t *list, const Result *result, const Repeated *figure, bool drawn) {
    Case which = result->which;
    char name[64];
    snprintf(name, sizeof name, "%s/%d/%d%s", scene_name(which.scene), which.troops, which.threads,
             drawn ? "/draw" : "");
    json_t *entry =
        json_pack("{ss ss ss si si sI}", "name", name, "run_name", name, "run_type", "iteration",
                  "repetitions", figure->samples.count, "threads", which.threads, "iterations",
                  (json_int_t)(drawn ? figure->samples.count : result->ticks));
    json_object_update_new(
        entry, json_pack("{sf sf ss ss ss so}", "real_time", samples_median(&figure->samples),
                         "cpu_time", figure->processor, "time_unit", drawn ? "ms" : "ns", "label",
                         drawn ? "a frame" : "a troop-tick", "simd", simd_name(result->simd),
                         "spread", report_spread(&figure->samples)));
    json_array_append_new(list, entry);
}

char *gbench_report(const Results *results) {
    json_t *list = json_array();
    for (const Result *result = results->items; result < results->items + results->count;
         result++) {
        add_entry(list, result, &result->costs, false);
        if (result->draws.samples.count > 0) {
            add_entry(list, result, &result->draws, true);
        }
    }
    return report_text(json_pack("{so so}", "context", context_json(), "benchmarks", list));
}
