/* The menu over a match: resume, restart, settings, save, resign and quit. */
#pragma once

#include "match/match.h"
#include "ui/app.h"

typedef enum PauseChoice {
    PAUSE_RESTART,
    PAUSE_SAVE_AND_QUIT,
    PAUSE_ABANDON,
    PAUSE_SAVE,
    PAUSE_RESIGN
} PauseChoice;

typedef struct PauseMenu {
    const Match *match;
    bool saves; /* there is still something to come back to */

    /* Carries out a choice. The menu is still on top, and stays there unless this pops it. */
    void (*choose)(void *context, App *app, PauseChoice choice);
    void *context;
    bool in_command; /* offer to resign, and to save and play on */
} PauseMenu;

Screen *pause_screen_create(const PauseMenu *menu);
