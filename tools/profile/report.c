#include "report.h"

#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"
#include "commit.h"

typedef struct ProcessorFact {
    char text[128];
} ProcessorFact;

/* What the system says of the processor under that heading, or "". */
static ProcessorFact processor_fact(const char *heading) {
    ProcessorFact fact = {""};
    size_t length = strlen(heading);
    FILE *info = fopen("/proc/cpuinfo", "r");
    if (info) {
        char line[256];
        while (fgets(line, sizeof line, info) &&
               (strncmp(line, heading, length) != 0 ||
                sscanf(line + length, " : %127[^\n]", fact.text) != 1)) {
        }
        fclose(info);
    }
    return fact;
}

static json_t *processor_name(void) {
    ProcessorFact name = processor_fact("model name");
    return json_label(*name.text ? name.text : PROCESSOR);
}

/* Virtual machines give one name to many processors, and ARM's have none: these numbers differ. */
static json_t *processor_model(void) {
    char model[400];
    snprintf(model, sizeof model, "%s/%s%s", processor_fact("cpu family").text,
             processor_fact("model").text, processor_fact("CPU part").text);
    return json_label(model);
}

json_t *report_origin(void) {
    return json_pack("{ss ss ss ss so so}", "version", STARBEAT_VERSION, "commit", COMMIT,
                     "compiler", COMPILER, "build_type", BUILD_TYPE, "processor", processor_name(),
                     "processor_model", processor_model());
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
