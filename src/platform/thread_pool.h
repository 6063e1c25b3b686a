/* Worker threads. The thread that calls `run` is worker 0, and the others sleep between jobs. */
#pragma once

#include "base/workers.h"

/* The processors that this program may use. */
int thread_pool_cores(void);

/* Up to `count` workers: fewer if the system gives fewer threads, and never over MAX_WORKERS. */
Workers *thread_pool_create(int count);
void thread_pool_destroy(Workers *workers);
