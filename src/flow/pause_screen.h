/* The menu over a match: resume, restart, settings, save, resign and quit. */
#pragma once

#include "match/match.h"
#include "ui/app.h"
#include "view/request.h"

typedef struct PauseMenu {
    const Match *match;
    bool saves; /* there is still something to come back to, or to resign from */

    /* Carries out a choice. The menu is still on top, and stays there unless this pops it. */
    void (*choose)(void *context, App *app, MatchRequest request);
    void *context;
} PauseMenu;

Screen *pause_screen_create(const PauseMenu *menu);
