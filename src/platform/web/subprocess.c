/* A page can start no program, so there is never one to speak to. */
#include "platform/subprocess.h"

Subprocess *subprocess_start(const char *command, Error *error) {
    (void)command;
    subprocess_describe_end(0, error);
    return NULL;
}

int subprocess_stop(Subprocess *process, double grace) {
    (void)process, (void)grace;
    return 0;
}

void subprocess_send(Subprocess *process, const char *line) {
    (void)process, (void)line;
}

SubprocessState subprocess_receive(Subprocess *process, double seconds, Reader *line) {
    (void)process, (void)seconds, (void)line;
    return SUBPROCESS_CLOSED;
}
