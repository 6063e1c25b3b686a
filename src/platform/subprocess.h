/* A shell command that is spoken to in lines, and that can never block the game or outlive it. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { SUBPROCESS_LINE_LIMIT = 1 << 20 };

typedef struct Subprocess Subprocess;

typedef enum SubprocessState {
    SUBPROCESS_ANSWERED,
    SUBPROCESS_THINKING,
    SUBPROCESS_NOT_READING, /* it has yet to take all that it was sent */
    SUBPROCESS_CLOSED,      /* it closed its output, as it does by ending */
    SUBPROCESS_FLOODED,     /* its line is over the limit */
} SubprocessState;

/* NULL on error. Its standard error is the game's. */
Subprocess *subprocess_start(const char *command, Error *error);

/* Closes its input, gives it `grace` seconds to finish, and ends all that it started. Returns its
 * status, as the system gives it. */
int subprocess_stop(Subprocess *process, double grace);

/* Says how one that closed its output came to end, from that status. */
void subprocess_describe_end(int status, Error *cause);

/* Starts sending a line, without waiting. The one before must have been answered. */
void subprocess_send(Subprocess *process, const char *line);

/* Goes on sending, and waits up to `seconds` for one line back, which stays valid until the next
 * call. Lines that come early wait their turn. */
SubprocessState subprocess_receive(Subprocess *process, double seconds, Reader *line);
