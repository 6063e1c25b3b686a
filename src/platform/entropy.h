/* Random bytes that nobody can guess, for codes and tokens. */
#pragma once

#include <stddef.h>

/* At most 256 bytes. */
void entropy_fill(void *bytes, size_t size);
