#include "platform/pages.h"

#include <malloc.h>

void *pages_allocate(size_t alignment, size_t size) {
    return _aligned_malloc(size, alignment);
}

void pages_free(void *memory) {
    _aligned_free(memory);
}

void pages_prefer_huge(void *memory, size_t size) {
    (void)memory, (void)size; /* there is no such advice here */
}
