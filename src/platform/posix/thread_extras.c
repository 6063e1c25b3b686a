#include "platform/thread.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "platform/clock.h"

static void exit_at_once(int status, void *unused) {
    (void)unused;
    fflush(NULL);
    _Exit(status);
}

void thread_abandon(Thread thread) {
    pthread_detach(thread);
    on_exit(exit_at_once, NULL);
}

void thread_raise_priority(void) {
    pthread_setschedparam(pthread_self(), SCHED_RR, &(struct sched_param){.sched_priority = 1});
}

void condition_create(Condition *condition) {
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &monotonic);
    pthread_condattr_destroy(&monotonic);
}

void condition_wait_seconds(Condition *condition, Mutex *mutex, double seconds) {
    int64_t until = clock_nanoseconds() + (int64_t)(seconds * 1e9);
    pthread_cond_timedwait(condition, mutex,
                           &(struct timespec){until / 1000000000, until % 1000000000});
}
