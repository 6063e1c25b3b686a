/* The phases of ticks, in the Trace Event format that Perfetto and Chromium open. */
#pragma once

#include "base/error.h"
#include "run.h"

typedef struct Trace Trace;

Trace *trace_create(void);

/* Starts a new track. This and trace_span do nothing to a NULL trace. */
void trace_track(Trace *trace, Case which);

/* A track keeps only its first 100,000 spans, so that the file still opens. */
void trace_span(Trace *trace, const char *name, int64_t began, int64_t ended);

/* Writes the file, and frees the trace. */
bool trace_finish(Trace *trace, const char *path, Error *error);
