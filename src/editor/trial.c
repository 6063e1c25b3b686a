#include "editor/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static void note_progress(void *context, int done) {
    ((Trial *)context)->done = done;
}

static void *run(void *context) {
    Trial *trial = context;
    Study study = {.map = trial->map,
                   .matches = trial->matches,
                   .seed = 1,
                   .progress = note_progress,
                   .context = trial,
                   .cancel = &trial->cancel};
    Error error;
    trial->analysis = analysis_run(&study, &error);
    trial->heat = trial->analysis ? heat_image_create(&trial->analysis->heat) : NULL;
    trial->verdict =
        trial->analysis ? analysis_verdict(trial->analysis, trial->map) : text_copy(error.text);
    trial->finished = true;
    return NULL;
}

Trial *trial_start(Map *map, int matches) {
    Trial *trial = memory_new(1, sizeof *trial);
    trial->map = map;
    trial->matches = matches;
    trial->running = pthread_create(&trial->thread, NULL, run, trial) == 0;
    if (!trial->running) {
        trial_destroy(trial);
        return NULL;
    }
    return trial;
}

void trial_destroy(Trial *trial) {
    if (!trial) {
        return;
    }
    if (trial->running) {
        trial->cancel = true;
        pthread_join(trial->thread, NULL);
    }
    map_destroy(trial->map);
    free(trial->analysis);
    free(trial->heat);
    free(trial->verdict);
    free(trial);
}

bool trial_poll(Trial *trial) {
    if (!trial->running || !trial->finished) {
        return false;
    }
    pthread_join(trial->thread, NULL);
    trial->running = false;
    return true;
}

bool trial_fits(const Trial *trial, const Layout *layout) {
    return trial->map->star_count == layout->count &&
           memcmp(trial->map->stars, layout->stars, (size_t)layout->count * sizeof(StarSetup)) == 0;
}
