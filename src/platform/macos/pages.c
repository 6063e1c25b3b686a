#include "platform/pages.h"

#include <stdlib.h>

void *pages_allocate(size_t alignment, size_t size) {
    return aligned_alloc(alignment, size);
}

void pages_free(void *memory) {
    free(memory);
}

void pages_prefer_huge(void *memory, size_t size) {
    (void)memory, (void)size; /* there is no such advice here */
}
