#include "trace.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"

enum { SPANS_A_TRACK = 100000 };

struct Trace {
    FILE *stream;
    char *text;
    size_t size;
    int64_t origin;
    int track, spans;
};

Trace *trace_create(void) {
    Trace *trace = memory_new(1, sizeof *trace);
    trace->origin = clock_nanoseconds();
    trace->stream = open_memstream(&trace->text, &trace->size);
    if (!trace->stream) {
        memory_exhausted();
    }
    fputs("{\"traceEvents\":[\n{\"ph\":\"M\",\"pid\":1,\"name\":\"process_name\",\"args\":{"
          "\"name\":\"Starbeat\"}}",
          trace->stream);
    return trace;
}

void trace_track(Trace *trace, Case which) {
    if (trace) {
        trace->spans = 0;
        fprintf(trace->stream,
                ",\n{\"ph\":\"M\",\"pid\":1,\"tid\":%d,\"name\":\"thread_name\",\"args\":{\"name\":"
                "\"%s, %d troops, %d threads\"}}",
                ++trace->track, scene_name(which.scene), which.troops, which.threads);
    }
}

void trace_span(Trace *trace, const char *name, int64_t began, int64_t ended) {
    if (trace && trace->spans < SPANS_A_TRACK) {
        trace->spans++;
        fprintf(trace->stream,
                ",\n{\"ph\":\"X\",\"pid\":1,\"tid\":%d,\"name\":\"%s\",\"ts\":%.3f,\"dur\":%.3f}",
                trace->track, name, (double)(began - trace->origin) / 1e3,
                (double)(ended - began) / 1e3);
    }
}

bool trace_finish(Trace *trace, const char *path, Error *error) {
    fputs("\n]}\n", trace->stream);
    if (fclose(trace->stream) != 0) {
        memory_exhausted();
    }
    bool written = file_write(path, trace->text, trace->size, error);
    free(trace->text);
    free(trace);
    return written;
}
