#include "platform/process.h"

#include <signal.h>
#include <unistd.h>

void process_prepare(void) {
    signal(SIGXFSZ, SIG_IGN);
}

bool process_has_terminal(void) {
    return isatty(STDERR_FILENO);
}
