/* This program, as the system runs it: its signals, its environment and its terminal. */
#pragma once

#include <stdbool.h>

/* Call it first in `main`. A file-size limit is then a failed write, and not a sudden death. */
void process_prepare(void);

/* Sets an environment variable, unless the user has. */
void process_default_variable(const char *name, const char *value);

/* Whether standard error is a terminal, on which a line can be redrawn. */
bool process_has_terminal(void);
