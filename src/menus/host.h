/* What comes around a match in the window: the pause menu, the lesson, the record of a win, the
 * results, and whatever the player chooses next. Each function here pushes a match screen, or
 * reports why it cannot. */
#pragma once

#include "match/match.h"
#include "ui/app.h"

/* Takes over a live match. */
void host_open(App *app, Match *match, int speed, bool paused);

/* The same for a match seized from a replay: a MatchOpener. */
void host_take_over(App *app, Match *match);

void host_start(App *app, MatchSetup setup, int speed);
void host_start_level(App *app, int level);
void host_start_tutorial(App *app);

/* The match that the title offers as "A million troops". */
void host_start_million(App *app);

/* Resumes the saved match. */
void host_continue(App *app);
