#include "cli/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"

static const char filled[] = "##############################";

Progress progress_start(const char *things) {
    double now = clock_seconds();
    return (Progress){.things = things, .started = now, .shown = now};
}

void progress_show(Progress *progress, int done, int total) {
    bool terminal = isatty(STDERR_FILENO);
    double now = clock_seconds();
    if (done >= total && terminal) {
        fputs("\r\033[K", stderr);
    }
    if (done < 1 || done >= total || now - progress->shown < (terminal ? 0.1 : 10)) {
        return;
    }
    progress->shown = now;
    int width = (int)sizeof filled - 1;
    int left = (int)((now - progress->started) * (total - done) / done);
    fprintf(stderr, "%s[%-*.*s] %d of %d %s, %s left%s", terminal ? "\r" : "", width,
            (int)((double)width * done / total), filled, done, total, progress->things,
            text_clock(left).text, terminal ? "\033[K" : "\n");
}
