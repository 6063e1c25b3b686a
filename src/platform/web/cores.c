#include "platform/thread_pool.h"

/* Threads would need headers that a plain web server does not send. */
int thread_pool_cores(void) {
    return 1;
}
