#include "platform/process.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

void process_prepare(void) {
    signal(SIGXFSZ, SIG_IGN);
}

void process_default_variable(const char *name, const char *value) {
    setenv(name, value, 0);
}

bool process_has_terminal(void) {
    return isatty(STDERR_FILENO);
}
