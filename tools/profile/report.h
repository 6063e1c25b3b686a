/* What all the profiler's JSON reports share. */
#pragma once

#include <jansson.h>

#include "samples.h"

/* A new object with this build's version, commit, compiler and build type, and the processor. */
json_t *report_origin(void);

/* The samples' spread, or null if they are too few to have one. */
json_t *report_spread(const Samples *samples);

/* Releases a report, and returns it as a new string. */
char *report_text(json_t *report);
