#include "platform/thread.h"

#include <stdint.h>
#include <windows.h>

/* Windows ends every other thread before a library clears up. */
void thread_abandon(Thread thread) {
    pthread_detach(thread);
}

void thread_raise_priority(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
}

void condition_create(Condition *condition) {
    pthread_cond_init(condition, NULL);
}

void condition_wait_seconds(Condition *condition, Mutex *mutex, double seconds) {
    int64_t wait = seconds > 0 ? (int64_t)(seconds * 1e9) : 0;
    pthread_cond_timedwait_relative_np(
        condition, mutex, &(struct timespec){wait / 1000000000, (long)(wait % 1000000000)});
}
