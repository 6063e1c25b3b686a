/* A running shell command and the two pipes to it, on which subprocess.h speaks. Only shell_await
 * and shell_end ever wait. Private to src/platform. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

typedef struct Shell Shell;

/* NULL on error, with the cause in errno. */
Shell *shell_start(const char *command);

/* Both return the bytes moved. A read sets `closed` once no more can come. */
size_t shell_write(Shell *shell, const void *bytes, size_t size);
size_t shell_read(Shell *shell, void *bytes, size_t room, bool *closed);

/* Waits until more can be written or read, or that many milliseconds have passed. */
void shell_await(Shell *shell, bool to_write, bool to_read, int milliseconds);

void shell_close_input(Shell *shell);

/* Ends it and all that it started, and frees it. Returns its status. */
int shell_end(Shell *shell);
void shell_describe_end(int status, Error *cause);
