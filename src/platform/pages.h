/* Advice to the system about large stretches of memory. */
#pragma once

#include <stddef.h>

enum { HUGE_PAGE = 2 << 20 };

/* Asks for huge pages wherever a whole one fits. It is worth a fifth of a large tick, because the
 * processor then rarely has to look a page up. */
void pages_prefer_huge(void *memory, size_t size);
