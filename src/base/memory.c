#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void memory_exhausted(void) {
    fputs("starbeat: out of memory; close other programs, or use a smaller swarm factor\n", stderr);
    exit(1);
}

static void *checked(void *items) {
    if (!items) {
        memory_exhausted();
    }
    return items;
}

void *memory_new(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size) {
    size_t bytes;
    bool too_many = __builtin_mul_overflow(count ? count : 1, size, &bytes);
    return checked(too_many ? NULL : realloc(items, bytes));
}

void *memory_reserve(void *items, int *capacity, int count, size_t size) {
    if (items && count <= *capacity) {
        return items;
    }
    *capacity = count > *capacity * 2 ? count + 8 : *capacity * 2;
    return memory_resize(items, (size_t)*capacity, size);
}
