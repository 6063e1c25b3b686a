/* A progress bar on standard error. A terminal gets one line that is redrawn; a file or a pipe gets
 * a new line at most every ten seconds. */
#pragma once

typedef struct ProgressBar {
    const char *things; /* what is counted, such as "matches" */
    double started, shown;
} ProgressBar;

ProgressBar progress_bar_start(const char *things);

/* The call at which `done` reaches `total` clears the terminal's line. */
void progress_bar_show(ProgressBar *bar, int done, int total);
