/* What follows a match's finale: who won, the graphs, and where to go next. */
#pragma once

#include "match/match.h"
#include "ui/app.h"
#include "ui/format.h"
#include "view/request.h"

typedef struct Results {
    const Match *match;
    ShortText praise; /* may be "" */
    bool has_next_level, has_replay;
    bool quits; /* there is no menu to go back to, so leaving ends the program */

    /* Carries out a choice. The screen is still on top, and stays there unless this pops it. */
    void (*choose)(void *context, App *app, MatchRequest request);
    void *context;
} Results;

Screen *results_screen_create(const Results *results);
