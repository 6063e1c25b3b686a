/* The command line of starbeat-profile. */
#pragma once

#include "base/command_line.h"
#include "scenes.h"

enum { MOST_CHOICES = 16, MOST_REPEATS = 100 };

typedef struct Choices {
    int32_t values[MOST_CHOICES];
    int count;
} Choices;

typedef struct Options {
    Choices scenes, troops, threads;
    uint64_t seed;
    int32_t beats;   /* of a match */
    int32_t repeats; /* or 0, to leave it to the profiler */
    Simd simd;       /* SIMD_COUNT leaves a Sim on the path that it takes by itself */
    const char *map, *replay, *chart, *trace, *json_file, *gbench;
    bool peers, draw, targets, json, count;
} Options;

extern const Option profile_options[];
extern const Options profile_defaults;

/* Checks that the options go together, and fills in those that depend on others. Returns
 * STATUS_DONE, or the status to exit with. */
int options_complete(const CommandLine *line, Options *options);
