/* A shell command that is spoken to in lines, and that can never block the game or outlive it. It
 * runs in a process group of its own, beside a watchman that ends the whole group if the game
 * vanishes without doing so. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { CHILD_LINE_LIMIT = 1 << 20 };

typedef struct Child Child;

typedef enum ChildNews {
    CHILD_ANSWERED,
    CHILD_THINKING,
    CHILD_NOT_READING, /* it has yet to take all that it was sent */
    CHILD_CLOSED,      /* it closed its output, as it does by ending */
    CHILD_FLOODED,     /* its line is over the limit */
} ChildNews;

/* NULL on error. Its standard error is the game's. */
Child *child_start(const char *command, Error *error);

/* Closes its input, gives it `grace` seconds to finish, and ends its group. Returns its status as
 * waitpid does. */
int child_stop(Child *child, double grace);

/* Starts sending a line, without waiting. The one before must have been answered. */
void child_send(Child *child, const char *line);

/* Goes on sending, and waits up to `seconds` for one line back, which stays valid until the next
 * call. Lines that come early wait their turn. */
ChildNews child_receive(Child *child, double seconds, Reader *line);
