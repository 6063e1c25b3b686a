/* An analysis that runs in the background while the editing goes on. */
#pragma once

#include "analysis/analysis.h"
#include "map/layout.h"
#include "match/setup.h"
#include "platform/thread.h"

enum { ANALYSIS_JOB_MATCHES = 60 };

/* Read `played`, `analysis` and `verdict` once analysis_job_poll has returned true. */
typedef struct AnalysisJob {
    Map *map;
    char ai[RIVAL_NAME_BYTES]; /* in every seat */
    int matches;
    double began;    /* by clock_seconds */
    atomic_int done; /* matches played so far */
    bool running;
    StudyMatch *played; /* by match */
    Analysis *analysis; /* NULL if it failed */
    char *verdict;      /* or why it failed */
    char *insight;      /* or NULL */

    struct AnalysisJob *before; /* the last finished one of the map before an edit, or NULL */

    AnalysisRun *run;
    Thread thread;
    bool threaded;
    atomic_bool cancel, finished;
} AnalysisJob;

/* Takes over the map, and plays it with an installed AI in every seat. */
AnalysisJob *analysis_job_start(Map *map, int matches, const char *ai);

/* Destroys a job, which may be NULL, but for the finished one that a job on `layout` is to be
 * compared with. That is returned, or NULL. */
AnalysisJob *analysis_job_retire(AnalysisJob *job, const Layout *layout);

/* What plays one of its matches again, counting from 0. It points into the job. */
MatchSetup analysis_job_match(const AnalysisJob *job, int index);

/* At the pace so far, or -1 before the first match has ended. */
int analysis_job_seconds_left(const AnalysisJob *job);

/* Stops it if it is running. Accepts NULL. */
void analysis_job_destroy(AnalysisJob *job);

/* Call it on every frame: with no thread, it does the work. True once, when it has finished. */
bool analysis_job_poll(AnalysisJob *job);

/* Whether these are still the stars that it was started on. */
bool analysis_job_fits(const AnalysisJob *job, const Layout *layout);
