#include "report.h"

#include <stdio.h>

#include "base/json.h"
#include "base/memory.h"
#include "commit.h"

/* Its model where the system names one, and else its kind. */
static json_t *processor_name(void) {
    char name[128] = PROCESSOR;
    FILE *info = fopen("/proc/cpuinfo", "r");
    if (info) {
        char line[256];
        while (fgets(line, sizeof line, info) &&
               sscanf(line, "model name : %127[^\n]", name) != 1) {
        }
        fclose(info);
    }
    return json_label(name);
}

json_t *report_origin(void) {
    return json_pack("{ss ss ss ss so}", "version", STARBEAT_VERSION, "commit", COMMIT, "compiler",
                     COMPILER, "build_type", BUILD_TYPE, "processor", processor_name());
}

json_t *report_spread(const Samples *samples) {
    return samples->count > 1 ? json_real(samples_spread(samples)) : json_null();
}

char *report_text(json_t *report) {
    char *text = json_dumps(report, JSON_INDENT(1) | JSON_REAL_PRECISION(5));
    json_decref(report);
    if (!text) {
        memory_exhausted();
    }
    return text;
}
