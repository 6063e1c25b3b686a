/* What follows a match's finale: who won, the graphs, and where to go next. */
#pragma once

#include "match/match.h"
#include "ui/app.h"
#include "ui/format.h"

typedef enum ResultsChoice {
    RESULTS_NEXT_LEVEL,
    RESULTS_REMATCH,
    RESULTS_REPLAY,
    RESULTS_WATCH_ON, /* the player is out, and the others play on */
    RESULTS_LEAVE,
} ResultsChoice;

typedef struct Results {
    const Match *match;
    ShortText praise; /* may be "" */
    bool has_next_level;
    bool has_menu; /* leaving goes back to a menu, and does not end the program */

    /* Carries out a choice. The screen is still on top, and stays there unless this pops it. */
    void (*choose)(void *context, App *app, ResultsChoice choice);
    void *context;
} Results;

Screen *results_screen_create(const Results *results);
