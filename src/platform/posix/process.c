#include "platform/process.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/file_writer.h"

static void ask_to_end(int number) {
    (void)number;
    raise(SIGTERM);
}

void process_prepare(void) {
    if (signal(SIGHUP, ask_to_end) == SIG_IGN) { /* as under nohup */
        signal(SIGHUP, SIG_IGN);
    }
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    /* A file would take a closed stream's place, and get what is printed. This one takes nothing.
     */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
}

static void tidy_and_end(int number) {
    file_writer_tidy();
    signal(number, SIG_DFL);
    raise(number);
}

void process_tidy_when_ended(void) {
    static const int endings[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction old;
        if (sigaction(endings[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
            sigaction(endings[i], &(struct sigaction){.sa_handler = tidy_and_end}, NULL);
        }
    }
}

bool process_has_terminal(void) {
    return isatty(STDERR_FILENO);
}
