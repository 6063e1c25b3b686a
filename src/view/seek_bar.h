/* The bar under a recording: a graph of what has been seen, which seeks both ways, and Take over.
 */
#pragma once

#include "view/match_display.h"
#include "view/request.h"

typedef struct SeekBar {
    MatchDisplay *display;
    History history; /* as far as the recording has ever been played */
    int32_t target;  /* the tick being sought, if `seeking` */
    bool seeking;
    bool scrubbing; /* the pointer is down on it */
    bool end_noticed;
    int32_t scrubbed_from; /* the tick to go back to if a drag along the bar is cancelled */
    bool large;            /* it has been seen to hold so many troops that a jump takes long */
} SeekBar;

/* The display's match must follow a log that has stopped growing. */
void seek_bar_open(SeekBar *bar, MatchDisplay *display);

/* Takes all the input of a recording. */
MatchRequest seek_bar_input(SeekBar *bar, const Input *input);

/* Call once a frame. False while the match is to hold still. */
bool seek_bar_update(SeekBar *bar);

MatchRequest seek_bar_run(SeekBar *bar);
