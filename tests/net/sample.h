/* A short visit to a room that uses every kind of order, and all messages of a match that
 * goes well. Its bytes are the golden
 * files of the wire, and the seeds of its fuzzer. */
#pragma once

#include "base/bytes.h"

enum { SAMPLE_WAYS = 4 };

extern const char *const sample_files[SAMPLE_WAYS];

/* Adds a block for each message between the hub and the host, and the hub and the first guest. */
void sample_record(Bytes ways[SAMPLE_WAYS]);
