#include "base/memory.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { SPARE_BYTES = 8 << 20 };

static void *_Atomic spare;
static _Thread_local MemoryRescue *rescues;

bool memory_keep_spare(void) {
    if (!atomic_load(&spare)) {
        free(atomic_exchange(&spare, malloc(SPARE_BYTES)));
    }
    return atomic_load(&spare) != NULL;
}

static bool give_up_spare(void) {
    void *held = atomic_exchange(&spare, NULL);
    bool given = held != NULL;
    free(held);
    return given;
}

/* The link that leads to a rescue, or the last one. */
static MemoryRescue **link_to(const MemoryRescue *rescue) {
    MemoryRescue **link = &rescues;
    while (*link && *link != rescue) {
        link = &(*link)->next;
    }
    return link;
}

void memory_add_rescue(MemoryRescue *rescue) {
    rescue->next = NULL;
    *link_to(NULL) = rescue;
}

void memory_remove_rescue(const MemoryRescue *rescue) {
    MemoryRescue **link = link_to(rescue);
    if (*link) {
        *link = rescue->next;
    }
}

/* One that runs out itself comes back here, and the next has its turn. */
void memory_rescue(void) {
    give_up_spare();
    while (rescues) {
        MemoryRescue *rescue = rescues;
        rescues = rescue->next;
        rescue->run(rescue->context);
    }
}

/* Other threads may be running, so the libraries are not asked to clean up. */
void memory_exhausted(void) {
    memory_rescue();
    fputs("starbeat: out of memory; close other programs, or use a smaller swarm factor\n", stderr);
    fflush(NULL);
    _Exit(1);
}

void *memory_new(size_t count, size_t size) {
    void *items = NULL;
    while (!(items = calloc(count ? count : 1, size))) {
        if (!give_up_spare()) {
            memory_exhausted();
        }
    }
    return items;
}

void *memory_resize(void *items, size_t count, size_t size) {
    size_t bytes;
    bool too_many = __builtin_mul_overflow(count ? count : 1, size, &bytes);
    void *resized = NULL;
    while (too_many || !(resized = realloc(items, bytes))) {
        if (!give_up_spare()) {
            memory_exhausted();
        }
    }
    return resized;
}

void *memory_reserve(void *items, int *capacity, int count, size_t size) {
    if (items && count <= *capacity) {
        return items;
    }
    *capacity = count > *capacity * 2 ? count + 8 : *capacity * 2;
    return memory_resize(items, (size_t)*capacity, size);
}
