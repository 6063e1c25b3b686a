/* An analysis that runs in the background while the editing goes on. */
#pragma once

#include "editor/heat_image.h"
#include "map/layout.h"
#include "platform/thread.h"

enum { ANALYSIS_JOB_MATCHES = 60 };

/* Read `analysis`, `heat` and `verdict` once analysis_job_poll has returned true. */
typedef struct AnalysisJob {
    Map *map;
    int matches;
    atomic_int done; /* matches played so far */
    bool running;
    Analysis *analysis; /* NULL if it failed */
    HeatImage *heat;
    char *verdict; /* or why it failed */

    Thread thread;
    atomic_bool cancel, finished;
    AnalysisRun *run;
    bool threaded;
} AnalysisJob;

/* Takes over the map. */
AnalysisJob *analysis_job_start(Map *map, int matches);

/* Stops it if it is running. Accepts NULL. */
void analysis_job_destroy(AnalysisJob *job);

/* Call it on every frame: with no thread, it does the work. True once, when it has finished. */
bool analysis_job_poll(AnalysisJob *job);

/* Whether these are still the stars that it was started on. */
bool analysis_job_fits(const AnalysisJob *job, const Layout *layout);
