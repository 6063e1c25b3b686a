/* Linux's own account of memory, from the files in /proc and /sys. It lends more than it has, and
 * kills a program that uses too much of it, so a failed allocation cannot be waited for. */
#pragma once

#include <stdint.h>

/* The number after `key` at the start of a line of a file, or -1. */
int64_t linux_memory_figure(const char *folder, const char *file, const char *key);

/* The bytes that the machine and every control group of this program have left. `root` is where the
 * files are, and is "" but in tests. */
int64_t linux_memory_left(const char *root);
