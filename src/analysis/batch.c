#include "analysis/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "map/map.h"
#include "match/fit.h"
#include "platform/thread.h"
#include "platform/thread_pool.h"

typedef struct Worker {
    BatchRun *run;
    int index;
    Thread thread;
    Match *match; /* NULL between two */
    int playing;  /* its index */
} Worker;

struct BatchRun {
    const Batch *batch;
    Worker *workers; /* the first is the caller */
    int count;
    Mutex lock;
    int started, done;
    atomic_bool failed;
    Error error;
};

static int32_t beats_of(const Batch *batch) {
    return batch->beats ? batch->beats : MATCH_DEFAULT_BEATS;
}

static bool is_stopped(BatchRun *run) {
    return atomic_load(&run->failed) || (run->batch->cancel && atomic_load(run->batch->cancel));
}

static MatchSetup prepare(const Batch *batch, int index) {
    MatchSetup setup = {0};
    batch->prepare(batch->context, index, &setup);
    setup.threads = 1;
    setup.stops = true;
    setup.beats = beats_of(batch);
    return setup;
}

/* Starts the next match, or gives NULL. It does so under the lock, so that what `prepare` points
 * to need only last until its next call. */
static Match *start_next(BatchRun *run, int *index) {
    Match *match = NULL;
    mutex_lock(&run->lock);
    if (run->started < run->batch->count && !is_stopped(run)) {
        *index = run->started++;
        MatchSetup setup = prepare(run->batch, *index);
        match = match_create(&setup, &run->error);
        atomic_store(&run->failed, !match);
        if (match && run->batch->keeps_logs) {
            match_keep_log(match);
        }
    }
    mutex_unlock(&run->lock);
    return match;
}

/* Plays a tick, or ends a match and begins the next. False once there is nothing left to do. */
static bool advance(Worker *worker) {
    BatchRun *run = worker->run;
    const Batch *batch = run->batch;
    if (!worker->match) {
        worker->match = start_next(run, &worker->playing);
        if (worker->match) {
            match_stop_after(worker->match, beats_of(batch));
        }
        return worker->match != NULL;
    }
    bool stopped = is_stopped(run);
    if (!stopped && match_tick(worker->match)) {
        if (batch->observe) {
            batch->observe(batch->context, worker->playing, worker->index, worker->match);
        }
        return true;
    }
    if (!stopped) {
        mutex_lock(&run->lock);
        if (match_starvation(worker->match)) {
            error_set(&run->error, NULL, 0, "%s", match_starvation(worker->match));
            atomic_store(&run->failed, true);
        } else {
            batch->finish(batch->context, worker->playing, ++run->done, worker->match);
        }
        mutex_unlock(&run->lock);
    }
    match_destroy(worker->match);
    worker->match = NULL;
    return true;
}

static void *work(void *worker) {
    while (advance(worker)) {
    }
    return NULL;
}

int batch_workers(const Batch *batch) {
    return max_i32(1, min_i32(batch->threads ? batch->threads : thread_pool_cores(), batch->count));
}

/* Checks each map before any is played. Returns for how many workers there is memory. */
static int admit_workers(BatchRun *run) {
    const Batch *batch = run->batch;
    int workers = batch_workers(batch), count = 0, capacity = 0;
    const Map **checked = NULL;
    for (int index = 0; index < batch->count && !is_stopped(run); index++) {
        MatchSetup setup = prepare(batch, index);
        int place = count;
        while (place > 0 && checked[place - 1] != setup.map) {
            place--;
        }
        if (place == 0) {
            checked = (const Map **)memory_reserve((void *)checked, &capacity, count + 1,
                                                   sizeof(const Map *));
            checked[count++] = setup.map;
            SimSetup start = map_sim_setup(setup.map, 0, max_i32(setup.swarm, 1));
            workers = fit_side_by_side(&start, setup.beats, workers);
            atomic_store(&run->failed, !match_check_start(&setup, &run->error));
        }
    }
    free((void *)checked);
    return workers;
}

BatchRun *batch_begin(const Batch *batch) {
    BatchRun *run = memory_new(1, sizeof *run);
    run->batch = batch;
    int wanted = admit_workers(run);
    run->workers = memory_new((size_t)wanted, sizeof *run->workers);
    run->workers[0].run = run;
    mutex_create(&run->lock);
    for (run->count = 1; run->count < wanted; run->count++) {
        Worker *worker = &run->workers[run->count];
        *worker = (Worker){.run = run, .index = run->count};
        if (!thread_start(&worker->thread, work, worker)) {
            break;
        }
    }
    return run;
}

bool batch_step(BatchRun *run) {
    return advance(&run->workers[0]);
}

bool batch_end(BatchRun *run, Error *error) {
    work(&run->workers[0]);
    for (int i = 1; i < run->count; i++) {
        thread_join(run->workers[i].thread);
    }
    bool failed = atomic_load(&run->failed);
    if (failed) {
        *error = run->error;
    }
    mutex_destroy(&run->lock);
    free(run->workers);
    free(run);
    return !failed;
}

bool batch_run(const Batch *batch, Error *error) {
    return batch_end(batch_begin(batch), error);
}
