/* Two saved results held side by side, with a finding on each figure that they time and a verdict
 * on the whole. It fails closed: only what is shown to be fast enough passes. */
#pragma once

#include "saved.h"
#include "significance.h"

enum { OLD, NEW, SIDES };

typedef enum Finding {
    FINDING_SAME,   /* shown not to be slower by more than the threshold */
    FINDING_FASTER, /* and even to be faster by more than it */
    FINDING_NEW_ONLY,
    FINDING_SLOWER,
    FINDING_UNSURE, /* shown to be on neither side of the threshold */
    FINDING_OLD_ONLY,
    FINDING_OTHER_WORK,
    FINDINGS
} Finding;

typedef enum Verdict { VERDICT_PASS, VERDICT_SLOWER, VERDICT_UNKNOWN } Verdict;

typedef struct Row {
    const char *name, *unit;
    const Samples *samples[SIDES]; /* NULL for a result that lacks it */
    double times[SIDES];
    Finding finding;
    char *differs; /* why it cannot be judged, or NULL */

    /* The rest is for a row that is judged. */
    bool judged;
    double change, least, most; /* in percent: as measured, and what it is shown to lie between */
    double p;
    const char *phase; /* for one that is slower, the phase that grew most, if it is known */
    double phase_times[SIDES];
} Row;

typedef struct Comparison {
    double threshold; /* in percent */
    Saved sides[SIDES];
    Row *rows;
    int count;
    int found[FINDINGS];
    Verdict verdict;
} Comparison;

/* Call it when both sides are read. */
void comparison_judge(Comparison *comparison);

/* Frees its sides too. */
void comparison_free(Comparison *comparison);

/* Each prints it to standard output. */
void comparison_print_text(const Comparison *comparison);
void comparison_print_markdown(const Comparison *comparison);
void comparison_print_json(const Comparison *comparison);
