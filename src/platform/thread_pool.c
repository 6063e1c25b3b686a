#include "platform/thread_pool.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/thread.h"

/* The jobs of one tick follow each other faster than a sleeping thread wakes, so a thread watches
 * for this long before it sleeps. */
enum { WATCH_NANOSECONDS = 200000 };

typedef struct PoolThread {
    struct ThreadPool *pool;
    int index;
    Thread thread;
} PoolThread;

typedef struct ThreadPool {
    Workers workers;
    PoolThread threads[MAX_WORKERS];
    Mutex lock;
    Condition changed;
    atomic_uint started, finished; /* jobs begun, and shares of them done by threads */
    WorkerJob *work;               /* NULL ends the threads */
    void *job;
} ThreadPool;

static void await(ThreadPool *pool, atomic_uint *counter, unsigned value) {
    int64_t deadline = clock_nanoseconds() + WATCH_NANOSECONDS;
    while (atomic_load(counter) != value) {
        if (clock_nanoseconds() < deadline) {
            sched_yield();
            continue;
        }
        mutex_lock(&pool->lock);
        while (atomic_load(counter) != value) {
            condition_wait(&pool->changed, &pool->lock);
        }
        mutex_unlock(&pool->lock);
    }
}

static void advance(ThreadPool *pool, atomic_uint *counter) {
    mutex_lock(&pool->lock);
    atomic_fetch_add(counter, 1);
    condition_signal(&pool->changed);
    mutex_unlock(&pool->lock);
}

static void *serve(void *argument) {
    PoolThread *worker = argument;
    ThreadPool *pool = worker->pool;
    for (unsigned job = 1;; job++) {
        await(pool, &pool->started, job);
        if (!pool->work) {
            return NULL;
        }
        pool->work(pool->job, worker->index);
        advance(pool, &pool->finished);
    }
}

static void run(Workers *workers, WorkerJob *work, void *job) {
    ThreadPool *pool = (ThreadPool *)workers;
    pool->work = work;
    pool->job = job;
    advance(pool, &pool->started);
    work(job, 0);
    await(pool, &pool->finished, atomic_load(&pool->started) * (unsigned)(workers->count - 1));
}

Workers *thread_pool_create(int count) {
    ThreadPool *pool = memory_new(1, sizeof *pool);
    pool->workers = (Workers){1, run};
    mutex_create(&pool->lock);
    condition_create(&pool->changed);
    for (int i = 1; i < count && i < MAX_WORKERS; i++) {
        PoolThread *worker = &pool->threads[i];
        *worker = (PoolThread){.pool = pool, .index = i};
        if (!thread_start(&worker->thread, serve, worker)) {
            break;
        }
        pool->workers.count++;
    }
    return &pool->workers;
}

void thread_pool_destroy(Workers *workers) {
    ThreadPool *pool = (ThreadPool *)workers;
    if (!pool) {
        return;
    }
    pool->work = NULL;
    advance(pool, &pool->started);
    for (int i = 1; i < workers->count; i++) {
        thread_join(pool->threads[i].thread);
    }
    condition_destroy(&pool->changed);
    mutex_destroy(&pool->lock);
    free(pool);
}
