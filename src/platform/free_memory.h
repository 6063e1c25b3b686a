/* How much more memory this program can use before it is refused any, or is killed for it. */
#pragma once

#include <stdint.h>

/* In bytes. A system that can only find out by trying does not try for more than `wanted`. */
int64_t free_memory(int64_t wanted);
