#include "cli/progress_bar.h"

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "platform/clock.h"
#include "platform/process.h"

static const char filled[] = "##############################";

ProgressBar progress_bar_start(const char *things) {
    double now = clock_seconds();
    return (ProgressBar){.things = things, .started = now, .shown = now};
}

void progress_bar_show(ProgressBar *bar, int done, int total) {
    bool terminal = process_has_terminal();
    double now = clock_seconds();
    if (done >= total && terminal) {
        fputs("\r\033[K", stderr);
    }
    if (done < 1 || done >= total || now - bar->shown < (terminal ? 0.1 : 10)) {
        return;
    }
    bar->shown = now;
    int width = (int)sizeof filled - 1;
    int left = (int)((now - bar->started) * (total - done) / done);
    fprintf(stderr, "%s[%-*.*s] %d of %d %s, %s left%s", terminal ? "\r" : "", width,
            (int)((double)width * done / total), filled, done, total, bar->things,
            text_clock(left).text, terminal ? "\033[K" : "\n");
}
