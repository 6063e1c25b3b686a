/* How the simulation borrows threads without knowing what a thread is. */
#pragma once

enum { MAX_WORKERS = 16 };

/* One worker's share of a job. `worker` counts from 0. */
typedef void WorkerJob(void *job, int worker);

typedef struct Workers {
    int count; /* 1 to MAX_WORKERS */
    /* Calls `work(job, worker)` once for each worker, at the same time, and waits for them all. */
    void (*run)(struct Workers *workers, WorkerJob *work, void *job);
} Workers;
