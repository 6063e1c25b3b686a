#include "platform/free_memory.h"

#include <unistd.h>

/* The system swaps to make room, but every tick reads every troop. */
int64_t free_memory(int64_t wanted) {
    (void)wanted;
    return (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}
