/* This program, as the system runs it: its signals and its terminal. */
#pragma once

#include <stdbool.h>

/* Call it first in `main`. A file-size limit or a pipe that nobody reads is then a failed write,
 * and not a sudden death. Closing its terminal asks it to end. */
void process_prepare(void);

/* From here on, Ctrl+C and the like leave no temporary file behind. It is not for a program with a
 * window, which hears them as a wish to quit. */
void process_tidy_when_ended(void);

/* Whether standard error is a terminal, on which a line can be redrawn. */
bool process_has_terminal(void);
