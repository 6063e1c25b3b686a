/* Two saved results held side by side, with a verdict on each figure that they time. */
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "significance.h"

enum { OLD, NEW, SIDES };

typedef enum Finding {
    FINDING_SAME,   /* within the threshold */
    FINDING_UNSURE, /* past it, but chance could have done that */
    FINDING_FASTER,
    FINDING_SLOWER,
    FINDING_ALONE, /* only one result has it */
    FINDINGS
} Finding;

typedef struct Row {
    char name[64]; /* SCENE/TROOPS/THREADS, and then /draw for a frame */
    const char *unit;
    Samples samples[SIDES];
    Difference difference;
    double change; /* in percent */
    Finding finding;
} Row;

typedef struct Comparison {
    double threshold;       /* in percent */
    json_t *origins[SIDES]; /* the version, commit, compiler, processor and path, as plain text */
    bool in_turns[SIDES];   /* compare-builds took the samples */
    Row *rows;
    int count, capacity;
    int found[FINDINGS];
} Comparison;

/* Reads a result that --save wrote, in any release. */
bool comparison_read(Comparison *comparison, int side, const char *path, Error *error);

/* Call it when both sides are read. */
void comparison_judge(Comparison *comparison);

void comparison_free(Comparison *comparison);

void comparison_print_text(const Comparison *comparison);
void comparison_print_markdown(const Comparison *comparison);
void comparison_print_json(const Comparison *comparison);
