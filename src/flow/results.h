/* All that the results of a match show and offer. */
#pragma once

#include "match/match.h"
#include "review/review.h"
#include "ui/app.h"
#include "ui/format.h"
#include "view/request.h"

typedef struct Results {
    const Match *match;
    const Review *review;
    ShortText praise;                 /* may be "" */
    ShortText boast;                  /* a line for the player to copy, or "" */
    const char *lessons[CAUSE_KINDS]; /* the title of the one to offer for each mistake, or NULL */
    bool has_next_level, has_replay, has_medals;
    bool quits; /* there is no menu to go back to, so leaving ends the program */

    /* Carries out a choice, once `moment` says which turning point it is about. The screen is still
     * on top, and stays there unless this pops it. */
    void (*choose)(void *context, App *app, MatchRequest request);
    int *moment;
    void *context;
} Results;
