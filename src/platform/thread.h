/* Threads, and the locks and signals between them. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

typedef pthread_t Thread;
typedef pthread_mutex_t Mutex;
typedef pthread_cond_t Condition;

/* False if the system gives no thread. */
bool thread_start(Thread *thread, void *(*run)(void *context), void *context);
void thread_join(Thread thread);

/* Leaves a stuck thread to itself. The program will then exit without the libraries' own clearing
 * up, which could wait for that thread or free what it uses. */
void thread_abandon(Thread thread);

/* Asks that a busy machine should not starve the calling thread. The system may refuse. */
void thread_raise_priority(void);

void mutex_create(Mutex *mutex);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

void condition_create(Condition *condition);
void condition_destroy(Condition *condition);

/* Wakes every thread that waits. */
void condition_signal(Condition *condition);

/* Both let go of the mutex while they wait, and may wake for no reason. */
void condition_wait(Condition *condition, Mutex *mutex);
void condition_wait_seconds(Condition *condition, Mutex *mutex, double seconds);
