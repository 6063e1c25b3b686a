#include "platform/thread_pool.h"

#include <sched.h>

int thread_pool_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}
