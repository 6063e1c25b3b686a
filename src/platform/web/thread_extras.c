/* A page has one thread, so thread_start fails and there is never another to wait for. */
#include "platform/thread.h"

void thread_abandon(Thread thread) {
    (void)thread;
}

void thread_raise_priority(void) {
}

void condition_create(Condition *condition) {
    pthread_cond_init(condition, NULL);
}

void condition_wait_seconds(Condition *condition, Mutex *mutex, double seconds) {
    (void)condition, (void)mutex, (void)seconds;
}
