#include "editor/model/analysis_job.h"

#include <stdlib.h>

#include "analysis/insight.h"
#include "base/memory.h"
#include "base/text.h"
#include "map/terrain_copy.h"
#include "platform/clock.h"

/* With no thread, this many seconds of each frame go to it. */
static const double SLICE = 0.025;
enum { STEPS_BETWEEN_LOOKS = 16 }; /* at the clock */

enum { FIRST_SEED = 1 };

static void note_progress(void *context, int done) {
    ((AnalysisJob *)context)->done = done;
}

static void *finish(void *context) {
    AnalysisJob *job = context;
    Error error;
    job->analysis = analysis_end(job->run, &error);
    job->verdict =
        job->analysis ? analysis_verdict(job->analysis, job->map) : text_copy(error.text);
    job->insight = job->analysis ? insight_words(job->analysis, job->map) : NULL;
    job->finished = true;
    return NULL;
}

MatchSetup analysis_job_match(const AnalysisJob *job, int index) {
    return (MatchSetup){.map = job->map,
                        .seed = FIRST_SEED + (uint64_t)index,
                        .players = {NULL, job->ai, job->ai, job->ai}};
}

int analysis_job_seconds_left(const AnalysisJob *job) {
    int done = job->done;
    return done ? (int)((clock_seconds() - job->began) * (job->matches - done) / done) + 1 : -1;
}

AnalysisJob *analysis_job_start(Map *map, int matches, const char *ai) {
    AnalysisJob *job = memory_new(1, sizeof *job);
    job->map = map;
    job->matches = matches;
    job->played = memory_new((size_t)matches, sizeof *job->played);
    job->began = clock_seconds();
    snprintf(job->ai, sizeof job->ai, "%s", ai);
    job->run = analysis_begin(&(Study){.map = map,
                                       .matches = matches,
                                       .seed = FIRST_SEED,
                                       .player = job->ai,
                                       .played = job->played,
                                       .progress = note_progress,
                                       .context = job,
                                       .cancel = &job->cancel});
    job->running = true;
    job->threaded = thread_start(&job->thread, finish, job);
    return job;
}

static void await(AnalysisJob *job) {
    if (job->threaded) {
        thread_join(job->thread);
    } else {
        finish(job);
    }
    job->running = false;
}

/* True once there is no more to play. */
static bool play_a_slice(AnalysisJob *job) {
    for (double until = clock_seconds() + SLICE; clock_seconds() < until;) {
        for (int step = 0; step < STEPS_BETWEEN_LOOKS; step++) {
            if (!analysis_step(job->run)) {
                return true;
            }
        }
    }
    return false;
}

static void destroy_one(AnalysisJob *job) {
    if (!job) {
        return;
    }
    if (job->running) {
        job->cancel = true;
        await(job);
    }
    map_destroy(job->map);
    free(job->analysis);
    free(job->played);
    free(job->verdict);
    free(job->insight);
    free(job);
}

void analysis_job_destroy(AnalysisJob *job) {
    destroy_one(job ? job->before : NULL);
    destroy_one(job);
}

AnalysisJob *analysis_job_retire(AnalysisJob *job, const Layout *layout) {
    if (!job) {
        return NULL;
    }
    AnalysisJob *before = job->before;
    bool kept = !job->running && job->analysis && !analysis_job_fits(job, layout);
    job->before = NULL;
    destroy_one(kept ? before : job);
    return kept ? job : before;
}

bool analysis_job_poll(AnalysisJob *job) {
    if (!job->running || !(job->threaded ? job->finished : play_a_slice(job))) {
        return false;
    }
    await(job);
    return true;
}

bool analysis_job_fits(const AnalysisJob *job, const Layout *layout) {
    return job->map->star_count == layout->count &&
           star_setups_equal(job->map->stars, layout->stars, layout->count) &&
           terrain_equal(&job->map->terrain, layout->terrain);
}
