/* A running shell command and the two pipes to it, on which subprocess.h speaks. Only
 * child_process_await and child_process_end ever wait. Private to src/platform. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct ChildProcess ChildProcess;

/* NULL on error, with the cause in errno. */
ChildProcess *child_process_start(const char *command);

/* Both return the bytes moved. A read sets `closed` once no more can come. */
size_t child_process_write(ChildProcess *child, const void *bytes, size_t size);
size_t child_process_read(ChildProcess *child, void *bytes, size_t room, bool *closed);

/* Waits until more can be written or read, or that many milliseconds have passed. */
void child_process_await(ChildProcess *child, bool to_write, bool to_read, int milliseconds);

void child_process_close_input(ChildProcess *child);

/* Ends it and all that it started, and frees it. Returns its status, which each system's
 * subprocess_describe_end puts into words. */
int child_process_end(ChildProcess *child);
