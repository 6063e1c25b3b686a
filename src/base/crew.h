/* Worker threads. The thread that calls `run` is worker 0, and the others sleep between jobs. */
#pragma once

#include "sim/workers.h"

/* The processors that this program may use. */
int crew_cores(void);

/* Up to `count` workers: fewer if the system gives fewer threads, and never over MAX_WORKERS. */
Workers *crew_create(int count);
void crew_destroy(Workers *workers);
