/* A progress bar on standard error. A terminal gets one line that is redrawn; a file or a pipe gets
 * a new line at most every ten seconds. */
#pragma once

typedef struct Meter {
    const char *things; /* what is counted, such as "matches" */
    double started, shown;
} Meter;

Meter meter_start(const char *things);

/* The call at which `done` reaches `total` clears the terminal's line. */
void meter_show(Meter *meter, int done, int total);
