#include "platform/thread.h"

#include <pthread/qos.h>
#include <stdint.h>

/* With no on_exit there is no status to leave with, so the libraries still clear up. */
void thread_abandon(Thread thread) {
    pthread_detach(thread);
}

void thread_raise_priority(void) {
    pthread_set_qos_class_self_np(QOS_CLASS_USER_INTERACTIVE, 0);
}

void condition_create(Condition *condition) {
    pthread_cond_init(condition, NULL);
}

void condition_wait_seconds(Condition *condition, Mutex *mutex, double seconds) {
    int64_t wait = seconds > 0 ? (int64_t)(seconds * 1e9) : 0;
    pthread_cond_timedwait_relative_np(
        condition, mutex, &(struct timespec){wait / 1000000000, (long)(wait % 1000000000)});
}
