#include "cli/meter.h"

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"

static const char filled[] = "##############################";

Meter meter_start(const char *things) {
    double now = clock_seconds();
    return (Meter){.things = things, .started = now, .shown = now};
}

void meter_show(Meter *meter, int done, int total) {
    bool terminal = isatty(STDERR_FILENO);
    double now = clock_seconds();
    if (done >= total && terminal) {
        fputs("\r\033[K", stderr);
    }
    if (done < 1 || done >= total || now - meter->shown < (terminal ? 0.1 : 10)) {
        return;
    }
    meter->shown = now;
    int width = (int)sizeof filled - 1;
    int left = (int)((now - meter->started) * (total - done) / done);
    fprintf(stderr, "%s[%-*.*s] %d of %d %s, %s left%s", terminal ? "\r" : "", width,
            (int)((double)width * done / total), filled, done, total, meter->things,
            text_clock(left).text, terminal ? "\033[K" : "\n");
}
