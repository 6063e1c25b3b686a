/* The bar under a recording: each side's chances, which seeks both ways; the turning point that is
 * being shown; and Take over. */
#pragma once

#include "review/findings.h"
#include "view/match_display.h"
#include "view/request.h"

typedef struct SeekBar {
    MatchDisplay *display;
    const Findings *findings; /* its owner sets this */
    int32_t target;           /* the tick being sought, if `seeking` */
    bool seeking;
    bool scrubbing; /* the pointer is down on it */
    bool end_noticed;
    int32_t scrubbed_from; /* the tick to go back to if a drag along the bar is cancelled */
    bool large;            /* it has been seen to hold so many troops that a jump takes long */
} SeekBar;

/* The display's match must follow a log that has stopped growing. */
void seek_bar_open(SeekBar *bar, MatchDisplay *display);

void seek_bar_seek(SeekBar *bar, int32_t tick);

/* The turning point that is being shown, or NO_MOMENT. */
int seek_bar_moment(const SeekBar *bar);

/* Takes all the input of a recording. */
MatchRequest seek_bar_input(SeekBar *bar, const Input *input);

/* Call once a frame. False while the match is to hold still. */
bool seek_bar_update(SeekBar *bar);

/* The height that it keeps over itself for a turning point. */
float seek_bar_band(const App *app);

MatchRequest seek_bar_run(SeekBar *bar);
