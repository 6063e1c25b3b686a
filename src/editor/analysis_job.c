#include "editor/analysis_job.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/terrain_copy.h"
#include "platform/thread.h"

static void note_progress(void *context, int done) {
    ((AnalysisJob *)context)->done = done;
}

static void *run(void *context) {
    AnalysisJob *job = context;
    Study study = {.map = job->map,
                   .matches = job->matches,
                   .seed = 1,
                   .progress = note_progress,
                   .context = job,
                   .cancel = &job->cancel};
    Error error;
    job->analysis = analysis_run(&study, &error);
    job->heat = job->analysis ? heat_image_create(&job->analysis->heat) : NULL;
    job->verdict =
        job->analysis ? analysis_verdict(job->analysis, job->map) : text_copy(error.text);
    job->finished = true;
    return NULL;
}

AnalysisJob *analysis_job_start(Map *map, int matches) {
    AnalysisJob *job = memory_new(1, sizeof *job);
    job->map = map;
    job->matches = matches;
    job->running = thread_start(&job->thread, run, job);
    if (!job->running) {
        analysis_job_destroy(job);
        return NULL;
    }
    return job;
}

void analysis_job_destroy(AnalysisJob *job) {
    if (!job) {
        return;
    }
    if (job->running) {
        job->cancel = true;
        thread_join(job->thread);
    }
    map_destroy(job->map);
    free(job->analysis);
    free(job->heat);
    free(job->verdict);
    free(job);
}

bool analysis_job_poll(AnalysisJob *job) {
    if (!job->running || !job->finished) {
        return false;
    }
    thread_join(job->thread);
    job->running = false;
    return true;
}

bool analysis_job_fits(const AnalysisJob *job, const Layout *layout) {
    return job->map->star_count == layout->count &&
           star_setups_equal(job->map->stars, layout->stars, layout->count) &&
           terrain_equal(&job->map->terrain, layout->terrain ? layout->terrain : &(Terrain){0});
}
