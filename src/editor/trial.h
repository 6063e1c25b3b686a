/* An analysis that runs in the background while the editing goes on. */
#pragma once

#include <pthread.h>

#include "editor/heat_image.h"
#include "map/layout.h"

enum { TRIAL_MATCHES = 60 };

/* Read `analysis`, `heat` and `verdict` once trial_poll has returned true. */
typedef struct Trial {
    Map *map;
    int matches;
    atomic_int done; /* matches played so far */
    bool running;
    Analysis *analysis; /* NULL if it failed */
    HeatImage *heat;
    char *verdict; /* or why it failed */

    pthread_t thread;
    atomic_bool cancel, finished;
} Trial;

/* Takes over the map. NULL if the system gives no thread. */
Trial *trial_start(Map *map, int matches);

/* Stops it if it is running. Accepts NULL. */
void trial_destroy(Trial *trial);

/* True once, when it has finished. */
bool trial_poll(Trial *trial);

/* Whether these are still the stars that it was started on. */
bool trial_fits(const Trial *trial, const Layout *layout);
