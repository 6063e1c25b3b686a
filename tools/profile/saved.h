/* A result that --save wrote, in any release, read as the timings that `compare` judges. */
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "samples.h"

/* What a tick's case says of its time besides its samples: ns_per_troop, median_ms and the sum of
 * its phases. A frame has only the first. */
enum { FIGURE_COST, FIGURE_MEDIAN, FIGURE_PHASES, FIGURES };

/* A case's tick or its frame. A case that stands in a result several times is one timing. */
typedef struct Timing {
    char name[80]; /* SCENE/TROOPS/THREADS, and then /draw for a frame */
    bool frame;
    Samples samples;
    Samples noisy;            /* the same as release 2 timed them: the wall clock's median */
    bool best_ticks;          /* whether `samples` are of each tick's best time, unlike those */
    Samples figures[FIGURES]; /* one for each time that the case stands */
    json_t *entries;          /* those cases, as they were saved */
} Timing;

typedef struct Saved {
    json_t *report;
    bool in_turns; /* compare-builds took the samples */
    Timing *timings;
    int count, capacity;
} Saved;

/* False unless it has a case, and every time in it is a number above 0. Free it either way. */
bool saved_read(Saved *saved, const char *path, Error *error);

/* NULL if it has none of that name. */
const Timing *saved_find(const Saved *saved, const char *name);

/* Whether one of the entries is of a staged scene, and not of a match or a replay. */
bool saved_is_staged(const json_t *entry);

/* The median time of one of its phases, or 0. */
double saved_phase(const Timing *timing, const char *phase);

/* Text from a file goes to terminals and into Markdown, so this keeps only harmless characters. */
void saved_make_plain(char *text);

void saved_free(Saved *saved);
