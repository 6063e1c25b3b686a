#include "analysis/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/thread.h"
#include "platform/thread_pool.h"

typedef struct Run {
    const Batch *batch;
    Mutex lock;
    int started, done;
    atomic_bool failed;
    Error *error;
} Run;

typedef struct Worker {
    Run *run;
    int index;
    Thread thread;
} Worker;

static bool is_stopped(Run *run) {
    return atomic_load(&run->failed) || (run->batch->cancel && atomic_load(run->batch->cancel));
}

/* Starts the next match, or gives NULL. It does so under the lock, so that what `prepare` points
 * to need only last until its next call. */
static Match *start_next(Run *run, int *index) {
    Match *match = NULL;
    mutex_lock(&run->lock);
    if (run->started < run->batch->count && !is_stopped(run)) {
        MatchSetup setup = {0};
        *index = run->started++;
        run->batch->prepare(run->batch->context, *index, &setup);
        setup.threads = 1;
        match = match_create(&setup, run->error);
        atomic_store(&run->failed, !match);
    }
    mutex_unlock(&run->lock);
    return match;
}

static void play(Run *run, Match *match, int index, int worker) {
    const Batch *batch = run->batch;
    int64_t ticks = (int64_t)(batch->beats ? batch->beats : MATCH_DEFAULT_BEATS) * TICKS_PER_BEAT;
    for (int64_t tick = 0; tick < ticks && match_tick(match); tick++) {
        if (is_stopped(run)) {
            return;
        }
        if (batch->observe) {
            batch->observe(batch->context, index, worker, match);
        }
    }
    mutex_lock(&run->lock);
    batch->finish(batch->context, index, ++run->done, match);
    mutex_unlock(&run->lock);
}

static void *work(void *argument) {
    const Worker *worker = argument;
    int index = 0;
    for (Match *match; (match = start_next(worker->run, &index));) {
        play(worker->run, match, index, worker->index);
        match_destroy(match);
    }
    return NULL;
}

int batch_workers(const Batch *batch) {
    return max_i32(1, min_i32(batch->threads ? batch->threads : thread_pool_cores(), batch->count));
}

bool batch_run(const Batch *batch, Error *error) {
    Run run = {.batch = batch, .error = error};
    mutex_create(&run.lock);
    int wanted = batch_workers(batch);
    Worker *workers = memory_new((size_t)wanted, sizeof *workers);
    int count = 1;
    for (; count < wanted; count++) {
        workers[count] = (Worker){.run = &run, .index = count};
        if (!thread_start(&workers[count].thread, work, &workers[count])) {
            break;
        }
    }
    workers[0].run = &run;
    work(&workers[0]);
    for (int i = 1; i < count; i++) {
        thread_join(workers[i].thread);
    }
    free(workers);
    mutex_destroy(&run.lock);
    return !atomic_load(&run.failed);
}
