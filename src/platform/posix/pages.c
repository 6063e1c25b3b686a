#include "platform/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

void *pages_allocate(size_t alignment, size_t size) {
    return aligned_alloc(alignment, size);
}

void pages_free(void *memory) {
    free(memory);
}

void pages_prefer_huge(void *memory, size_t size) {
    size_t skipped = -(uintptr_t)memory % HUGE_PAGE;
    if (size > skipped) {
        madvise((char *)memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
}
