#include "platform/thread_pool.h"

#include <unistd.h>

int thread_pool_cores(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}
