/* A page has one thread, so none starts and no lock is ever contested. */
#include "platform/thread.h"

bool thread_start(Thread *thread, void *(*run)(void *context), void *context) {
    (void)thread, (void)run, (void)context;
    return false;
}

void thread_once(Once *once, void (*task)(void)) {
    pthread_once(once, task);
}

void thread_join(Thread thread) {
    (void)thread;
}

void thread_abandon(Thread thread) {
    (void)thread;
}

void thread_raise_priority(void) {
}

void mutex_create(Mutex *mutex) {
    (void)mutex;
}

void mutex_destroy(Mutex *mutex) {
    (void)mutex;
}

void mutex_lock(Mutex *mutex) {
    (void)mutex;
}

void mutex_unlock(Mutex *mutex) {
    (void)mutex;
}

void condition_create(Condition *condition) {
    (void)condition;
}

void condition_destroy(Condition *condition) {
    (void)condition;
}

void condition_signal(Condition *condition) {
    (void)condition;
}

void condition_wait(Condition *condition, Mutex *mutex) {
    (void)condition, (void)mutex;
}

void condition_wait_seconds(Condition *condition, Mutex *mutex, double seconds) {
    (void)condition, (void)mutex, (void)seconds;
}
