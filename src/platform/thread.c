#include "platform/thread.h"

enum { STACK_SIZE = 8 << 20 }; /* some systems would give a sixteenth of this */

bool thread_start(Thread *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void thread_join(Thread thread) {
    pthread_join(thread, NULL);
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

void condition_destroy(Condition *condition) {
    pthread_cond_destroy(condition);
}

void condition_signal(Condition *condition) {
    pthread_cond_broadcast(condition);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    pthread_cond_wait(condition, mutex);
}
