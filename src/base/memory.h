/* Allocation that cannot fail. When memory runs out, a spare is given up so that the program can
 * go on for a moment. Failing that, it rescues what would be lost, says so and exits with status 1.
 * Check sizes that come from a file against a limit first. Release everything with free(). */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Sets the spare aside, unless it is there. False if there is no room for it: memory is short. */
bool memory_keep_spare(void);

/* Something to store before the program ends for lack of memory. It runs at most once, with the
 * spare given up, and only if it was its own thread that ran out. */
typedef struct MemoryRescue {
    void (*run)(void *context);
    void *context;
    struct MemoryRescue *next;
} MemoryRescue;

/* Removing one that is not there does nothing. */
void memory_add_rescue(MemoryRescue *rescue);
void memory_remove_rescue(const MemoryRescue *rescue);

/* Runs the rescues, the oldest first. */
void memory_rescue(void);

/* Runs them, says that memory ran out, and exits. */
_Noreturn void memory_exhausted(void);

/* `count` zeroed items. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Resizes to `count` items; new ones are not zeroed. */
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for `count` items in a growing array, doubling `*capacity` as needed. */
void *memory_reserve(void *items, int *capacity, int count, size_t size);
