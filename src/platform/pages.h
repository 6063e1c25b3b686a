/* Large stretches of memory. */
#pragma once

#include <stddef.h>

enum { HUGE_PAGE = 2 << 20 };

/* As aligned_alloc, which not every system has. Only pages_free releases it. */
void *pages_allocate(size_t alignment, size_t size);
void pages_free(void *memory);

/* Asks for huge pages wherever a whole one fits. It is worth a fifth of a large tick, because the
 * processor then rarely has to look a page up. */
void pages_prefer_huge(void *memory, size_t size);
