/* The one flow of a match with no window, whether it leads or follows: it runs as fast as it can,
 * and is written to the files that were asked for. `sim`, `replay`, `host` and `join` all use it.
 */
#pragma once

#include "audio/wav_export.h"
#include "match/match.h"

/* Any member may be zero. */
typedef struct Headless {
    const char *record, *timeline, *png, *wav;
    Mute mute;        /* of that sound */
    int32_t listener; /* the faction whose side it is heard from */
    int32_t beats;    /* that are expected, for a line of progress on a terminal */

    /* For a match with peers: called every few hundredths of a second, with `idle` if no tick can
     * run for now. It returns false to stop. */
    bool (*serve)(void *context, bool idle);
    void *context;
} Headless;

typedef enum HeadlessEnd {
    HEADLESS_UNPLAYED,  /* a file or a lack of memory kept it from its end */
    HEADLESS_UNWRITTEN, /* the match was played, but a file is not whole */
    HEADLESS_DONE,
} HeadlessEnd;

/* Plays a match until it is finished. It prints its own errors. */
HeadlessEnd headless_play(Match *match, const Headless *headless);
