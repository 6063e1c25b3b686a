/* One piece of long work, on a thread of its own. Where there is no thread to be had, as in a page,
 * it is done as it is started. */
#pragma once

#include "platform/thread.h"

/* All zeroes is one that has ended. It must not move while it runs. */
typedef struct Task {
    void (*work)(void *context);
    void *context;
    bool running, done;
    Thread thread;
    Mutex mutex;
    Condition changed;
} Task;

void task_start(Task *task, void (*work)(void *context), void *context);

/* Waits for so long at most. True once it has ended, and all that it wrote may be read. */
bool task_wait(Task *task, double seconds);

/* Waits until then. */
void task_finish(Task *task);
