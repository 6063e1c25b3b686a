#include "platform/free_memory.h"

#include <malloc.h>
#include <sys/resource.h>

#include "platform/linux_memory.h"

/* Each thread would take 64 MB of addresses for a heap of its own, whenever it first allocates. In
 * the window that is half a gigabyte, which a limit on addresses would deny to the troops. */
__attribute__((constructor)) static void share_one_heap_if_limited(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
    }
}

/* What is left under a limit of `ulimit`. What malloc holds unused counts as free. */
static int64_t left_under(int resource, const char *key, int64_t most) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur > INT64_MAX) {
        return most;
    }
    int64_t used = linux_memory_figure("/proc/self", "status", key) * 1024;
    int64_t left = (int64_t)limit.rlim_cur - (used - (int64_t)mallinfo2().fordblks);
    return left < most ? left : most;
}

int64_t free_memory(int64_t wanted) {
    (void)wanted;
    malloc_trim(0); /* so that the system counts as free what an earlier match has left */
    return left_under(RLIMIT_AS,
                      "VmSize:", left_under(RLIMIT_DATA, "VmData:", linux_memory_left("")));
}
