#include "platform/thread_pool.h"

#include <pthread.h>

int thread_pool_cores(void) {
    return pthread_num_processors_np();
}
