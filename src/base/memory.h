/* Allocation that cannot fail: when memory runs out the program says so and exits with status 1.
 * Check sizes that come from a file against a limit first. Release everything with free(). */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Says that memory ran out, and exits. */
_Noreturn void memory_exhausted(void);

/* `count` zeroed items. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Resizes to `count` items; new ones are not zeroed. */
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for `count` items in a growing array, doubling `*capacity` as needed. */
void *memory_reserve(void *items, int *capacity, int count, size_t size);
