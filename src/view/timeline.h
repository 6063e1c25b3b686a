/* The bar under a recording: a graph of what has been seen, which seeks both ways, and Take over.
 */
#pragma once

#include "view/match_display.h"
#include "view/request.h"

typedef struct Timeline {
    MatchDisplay *display;
    History history; /* as far as the recording has ever been played */
    int32_t target;  /* the tick being sought, if `seeking` */
    bool seeking;
    bool scrubbing; /* the pointer is down on it */
    bool end_noticed;
} Timeline;

/* The display's match must follow a log that has stopped growing. */
void timeline_open(Timeline *timeline, MatchDisplay *display);

/* Takes all the input of a recording. */
MatchRequest timeline_input(Timeline *timeline, const Input *input);

/* Call once a frame. False while the match is to hold still. */
bool timeline_update(Timeline *timeline);

MatchRequest timeline_run(Timeline *timeline);
