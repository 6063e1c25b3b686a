#include "trace.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/file.h"

enum { SPANS_A_TRACK = 100000 };

struct Trace {
    TextStream stream;
    int64_t origin;
    int track, spans;
};

Trace *trace_create(void) {
    Trace *trace = memory_new(1, sizeof *trace);
    trace->origin = clock_nanoseconds();
    text_stream_begin(&trace->stream);
    fputs("{\"traceEvents\":[\n{\"ph\":\"M\",\"pid\":1,\"name\":\"process_name\",\"args\":{"
          "\"name\":\"Starbeat\"}}",
          trace->stream.out);
    return trace;
}

void trace_track(Trace *trace, Case which) {
    if (trace) {
        trace->spans = 0;
        fprintf(trace->stream.out,
                ",\n{\"ph\":\"M\",\"pid\":1,\"tid\":%d,\"name\":\"thread_name\",\"args\":{\"name\":"
                "\"%s, %d troops, %d threads\"}}",
                ++trace->track, scene_name(which.scene), which.troops, which.threads);
    }
}

void trace_span(Trace *trace, const char *name, int64_t began, int64_t ended) {
    if (trace && trace->spans < SPANS_A_TRACK) {
        trace->spans++;
        fprintf(trace->stream.out,
                ",\n{\"ph\":\"X\",\"pid\":1,\"tid\":%d,\"name\":\"%s\",\"ts\":%.3f,\"dur\":%.3f}",
                trace->track, name, (double)(began - trace->origin) / 1e3,
                (double)(ended - began) / 1e3);
    }
}

bool trace_finish(Trace *trace, const char *path, Error *error) {
    fputs("\n]}\n", trace->stream.out);
    char *text = text_stream_end(&trace->stream);
    bool written = file_write(path, text, trace->stream.size, error);
    free(text);
    free(trace);
    return written;
}
