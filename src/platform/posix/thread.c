#include "platform/thread.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "platform/clock.h"

bool thread_start(Thread *thread, void *(*run)(void *context), void *context) {
    return pthread_create(thread, NULL, run, context) == 0;
}

void thread_join(Thread thread) {
    pthread_join(thread, NULL);
}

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

void thread_once(Once *once, void (*task)(void)) {
    pthread_once(once, task);
}

void mutex_create(Mutex *mutex) {
    pthread_mutex_init(mutex, NULL);
}

void mutex_destroy(Mutex *mutex) {
    pthread_mutex_destroy(mutex);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(mutex);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(mutex);
}

void condition_create(Condition *condition) {
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &monotonic);
    pthread_condattr_destroy(&monotonic);
}

void condition_destroy(Condition *condition) {
    pthread_cond_destroy(condition);
}

void condition_signal(Condition *condition) {
    pthread_cond_broadcast(condition);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    pthread_cond_wait(condition, mutex);
}

void condition_wait_seconds(Condition *condition, Mutex *mutex, double seconds) {
    int64_t until = clock_nanoseconds() + (int64_t)(seconds * 1e9);
    pthread_cond_timedwait(condition, mutex,
                           &(struct timespec){until / 1000000000, until % 1000000000});
}
