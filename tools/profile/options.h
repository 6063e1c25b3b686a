/* The command line of starbeat-profile. */
#pragma once

#include "scenes.h"

#define MATCH_MAP "powder-keg"

enum { MOST_CHOICES = 16 };

typedef struct Choices {
    int32_t values[MOST_CHOICES];
    int count;
} Choices;

typedef struct Options {
    Choices scenes, troops, threads;
    uint64_t seed;
    int32_t beats, repeats; /* of a match */
    const char *map, *replay, *chart, *trace, *json_file;
    bool peers, draw, targets, portable, json, count;
} Options;

/* Returns KEEP_GOING, or the status to exit with. */
int options_read(Options *options, int argc, char **argv);
