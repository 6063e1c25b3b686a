#include "platform/thread_pool.h"

/* Threads would need headers that a plain web host does not send. */
int thread_pool_cores(void) {
    return 1;
}
