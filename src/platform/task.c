#include "platform/task.h"

#include "platform/clock.h"

static void *run(void *context) {
    Task *task = context;
    task->work(task->context);
    mutex_lock(&task->mutex);
    task->done = true;
    condition_signal(&task->changed);
    mutex_unlock(&task->mutex);
    return NULL;
}

static void end(Task *task) {
    condition_destroy(&task->changed);
    mutex_destroy(&task->mutex);
    task->running = false;
}

void task_start(Task *task, void (*work)(void *context), void *context) {
    *task = (Task){work, context, .running = true};
    mutex_create(&task->mutex);
    condition_create(&task->changed);
    if (!thread_start(&task->thread, run, task)) {
        work(context);
        end(task);
    }
}

void task_finish(Task *task) {
    if (task->running) {
        thread_join(task->thread);
        end(task);
    }
}

bool task_wait(Task *task, double seconds) {
    if (!task->running) {
        return true;
    }
    double until = clock_seconds() + seconds;
    mutex_lock(&task->mutex);
    while (!task->done && seconds > 0) {
        condition_wait_seconds(&task->changed, &task->mutex, seconds);
        seconds = until - clock_seconds();
    }
    bool done = task->done;
    mutex_unlock(&task->mutex);
    if (done) {
        task_finish(task);
    }
    return done;
}
